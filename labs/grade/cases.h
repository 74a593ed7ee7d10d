#pragma once

#include "base/toml_table.h"
#include "drills/language/expression.h"
#include "labs/grade/lab.h"

namespace ridgepoint::labs {

// The [[cases]] of a lab.toml, each with the [[arguments]] at its own sizes.
[[nodiscard]] std::vector<Case> readCases(const TomlTable& lab);
// At the sizes of `timed`, but for those in `changed`.
[[nodiscard]] Case readTimedCase(const TomlTable& lab, const std::map<std::string, double>& changed = {});
// Its sizes, by name.
[[nodiscard]] Scope scopeOf(const Case& each);

}  // namespace ridgepoint::labs
