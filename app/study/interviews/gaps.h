#pragma once

#include "app/store/store.h"

#include <map>

// A gap is a question, drill or lab that fell short in a mock. It stays in the plan until it has been done again.
namespace ridgepoint {

// `task` is such as "question:oom-pod".
[[nodiscard]] Document gapDocument(const std::string& task);

// As Progress::gaps.
[[nodiscard]] std::map<std::string, Day> openGaps(const Store& store, const Log& log);

}  // namespace ridgepoint
