#pragma once

#include "curriculum/curriculum.h"
#include "curriculum/progress.h"

namespace ridgepoint {

[[nodiscard]] std::string_view choiceName(TopicChoice choice);
// Empty for a word that this version does not know.
[[nodiscard]] std::optional<TopicChoice> choiceNamed(std::string_view name);
[[nodiscard]] std::optional<TopicChoice> choiceOf(const Progress& progress, const std::string& topic);
// Dropped or known: none of its work is planned, and what builds on it does not wait for it.
[[nodiscard]] bool isSetAside(const Progress& progress, const std::string& topic);

// The topics that the user added to the plan, each after those that it builds on, which are included.
[[nodiscard]] std::vector<const Topic*> pinnedTopics(const Curriculum& curriculum, const Progress& progress);

}  // namespace ridgepoint
