#pragma once

#include "app/study/study.h"
#include "curriculum/topic_choice.h"

namespace ridgepoint {

// The documents of this kind are named by their topic, and read {"choice": "pinned"}.
inline const std::string topicChoiceKind = "topic-choice";

[[nodiscard]] std::map<std::string, TopicChoice> readTopicChoices(const Store& store);

// One undoable action, after which today's list is made again. With no choice, the interviews decide once more.
void recordTopicChoice(Study& study, const Topic& topic, std::optional<TopicChoice> choice, const std::string& summary);

// Puts the topic, with those that it builds on, ahead of the other new work. Both say what they did.
std::string addToPlan(Study& study, std::string_view topic);
std::string takeOutOfPlan(Study& study, std::string_view topic);

}  // namespace ridgepoint
