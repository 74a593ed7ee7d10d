#pragma once

#include "app/study/plan/today.h"

namespace ridgepoint {

// Today's tasks with their states. The first call of a day, or after a change of interviews or hours, pins the list.
std::vector<TodayTask> pinnedList(Study& study);
// What the list had to say, when it was pinned, of changes to the plan.
[[nodiscard]] std::vector<std::string> pinnedNews(Study& study);

// Whether a review needs nothing more of the card on `day`: a question or a chain is answered once, and any
// other card until it is passed.
[[nodiscard]] bool isReviewed(const Progress& progress, const std::string& card, Day day);

}  // namespace ridgepoint
