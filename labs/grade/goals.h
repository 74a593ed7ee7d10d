#pragma once

#include "labs/grade/grade.h"
#include "labs/grade/lab.h"

namespace ridgepoint::labs {

// How one goal fares on one case. Throws a ContentError for an expression that has no value.
[[nodiscard]] GoalGrade judgeGoal(const Goal& goal, const Lab& lab, const Case& measuredCase,
                                  const std::vector<Measure>& measured, const Facts& facts);

// The goals before a run: none is met.
[[nodiscard]] std::vector<GoalGrade> unjudgedGoals(const Lab& lab);
// Judges every goal on made-up measures, to bring out unknown names and unit mismatches before any run.
void checkGoals(const Lab& lab, const Facts& facts);

}  // namespace ridgepoint::labs
