#pragma once

#include "base/toml_table.h"
#include "drills/language/expression.h"
#include "drills/problem.h"

namespace ridgepoint {

// Reads the `answer`, `unit`, `tolerance` and `slips` of a number that is always the same, and names it `answer` in
// the scope.
[[nodiscard]] AnswerKey readAnswerKey(const TomlTable& table, Scope& scope);

}  // namespace ridgepoint
