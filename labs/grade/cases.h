#pragma once

#include "base/toml_table.h"
#include "drills/language/expression.h"
#include "labs/grade/lab.h"

#include <array>

namespace ridgepoint::labs {

// As a lab.toml writes them, in the order of Distribution::Kind and of Role.
constexpr std::array<std::string_view, 7> distributionNames{
    "uniform", "normal", "integers", "nonzero_integers", "sorted_integers", "permutation", "list"};
constexpr std::array<std::string_view, 4> roleNames{"input", "output", "in-out", "scalar"};

// The [[cases]] of a lab.toml, each with the [[arguments]] at its own sizes.
[[nodiscard]] std::vector<Case> readCases(const TomlTable& lab);
// At the sizes of `timed`, but for those in `changed`.
[[nodiscard]] Case readTimedCase(const TomlTable& lab, const std::map<std::string, double>& changed = {});
// Its sizes, by name.
[[nodiscard]] Scope scopeOf(const Case& each);

}  // namespace ridgepoint::labs
