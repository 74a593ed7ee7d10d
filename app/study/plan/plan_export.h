#pragma once

#include "app/study/study.h"
#include "curriculum/task.h"

namespace ridgepoint {

// An all-day event for each interview, each round with its own date and each day with work. An event keeps its id
// from one export to the next, and its sequence number grows when it has changed. Returns a sentence for the user.
std::string exportCalendar(Study& study, const Plan& laid, const std::filesystem::path& file);

}  // namespace ridgepoint
