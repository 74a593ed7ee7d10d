#pragma once

#include "app/study/study.h"
#include "curriculum/task.h"

namespace ridgepoint {

// What a day's list was made from, kept with it so that the next can say what has changed.
struct PlanBasis {
    Day day;
    std::int64_t lastAction = 0;
    std::map<int, Day> interviews;  // by id
    std::set<std::string> leftOut;  // the keys of tasks
    std::set<std::string> ticked;  // the ids of items
};

[[nodiscard]] PlanBasis basisOf(Study& study, const Plan& plan);
[[nodiscard]] std::string basisText(const PlanBasis& basis);
[[nodiscard]] PlanBasis basisFromText(const std::string& text);

// A sentence for each thing that has upset the plan since `before`, and then what that cost or bought.
// Empty if nothing has.
[[nodiscard]] std::vector<std::string> planNews(Study& study, const PlanBasis& before, const Plan& plan);

}  // namespace ridgepoint
