#pragma once

#include "app/cli/command.h"
#include "curriculum/task.h"

namespace ridgepoint::cli {

[[nodiscard]] Json taskJson(const Task& task);
// What to type to begin the task.
[[nodiscard]] std::string commandFor(const Task& task);
// Each sentence on lines of its own.
[[nodiscard]] std::string newsText(const std::vector<std::string>& news);

}  // namespace ridgepoint::cli
