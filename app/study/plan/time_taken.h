#pragma once

#include "app/study/plan/today.h"

namespace ridgepoint {

// Reading and labs that are open or were marked as done. The rest is timed as it is done.
[[nodiscard]] bool takesTimeReport(Study& study, const TodayTask& listed);

// For a task of today's list, by its id; an open one is done with that. `took` is such as "25" or "1:10". One
// undoable action, and a sentence on what it did.
std::string reportTime(Study& study, std::string_view task, std::string_view took);

}  // namespace ridgepoint
