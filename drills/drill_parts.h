#pragma once

#include "base/toml_table.h"
#include "drills/language/expression.h"
#include "drills/problem.h"

#include <functional>

// What drills, chains and recall cards share in being read and posed.
namespace ridgepoint {

// "draw", "let" and "only_if".
void readVariables(const TomlTable& table, Drill& drill);
// "prompt", "answer", "unit", "tolerance" and "slips".
void readAsking(const TomlTable& table, Drill& drill);

// Draws until the conditions hold. `solve` adds the answers first, as a condition may name them.
[[nodiscard]] Scope drawScope(const Drill& drill, const Facts& facts, std::uint64_t seed,
                              const std::function<void(Scope&)>& solve);
// `scope` must hold "answer".
[[nodiscard]] Problem posedProblem(const Drill& drill, const Scope& scope, std::uint64_t seed);

}  // namespace ridgepoint
