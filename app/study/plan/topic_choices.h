#pragma once

#include "app/study/study.h"
#include "curriculum/topic_choice.h"

namespace ridgepoint {

// The documents of this kind are named by their topic, and read {"choice": "pinned"}.
inline const std::string topicChoiceKind = "topic-choice";

[[nodiscard]] std::map<std::string, TopicChoice> readTopicChoices(const Store& store);

// Each of these is one undoable action, after which today's list is made again, and says what it did.

// Puts the topic, with those that it builds on, ahead of the other new work.
std::string addToPlan(Study& study, std::string_view topic);
std::string takeOutOfPlan(Study& study, std::string_view topic);
// None of its work is planned, and what builds on it goes ahead. Its items still count against readiness.
std::string dropTopic(Study& study, std::string_view topic);
// The same, but its items count as self-reported.
std::string markTopicKnown(Study& study, std::string_view topic);
// Neither pinned, dropped nor known: the interviews decide.
std::string resetTopic(Study& study, std::string_view topic);

}  // namespace ridgepoint
