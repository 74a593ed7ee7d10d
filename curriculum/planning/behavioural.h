#pragma once

#include "curriculum/curriculum.h"
#include "curriculum/task.h"

// The behavioural round is prepared last, so it would be the first to go when time is short. It must not.
namespace ridgepoint {

constexpr std::string_view behaviouralTopic = "behavioural";

// That round's lesson and must-know questions, for which every plan keeps time.
[[nodiscard]] bool isBehaviouralCore(const Curriculum& curriculum, const Task& task);

}  // namespace ridgepoint
