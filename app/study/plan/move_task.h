#pragma once

#include "app/study/study.h"

namespace ridgepoint {

// By a task's id. It then begins on that day, and the other work makes way. One undoable action; refused with the
// reason where it would break a promise of the plan. With an empty date the planner chooses the day again.
std::string moveTask(Study& study, std::string_view task, std::string_view date);

}  // namespace ridgepoint
