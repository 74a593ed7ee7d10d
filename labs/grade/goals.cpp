#include "labs/grade/goals.h"

#include "drills/language/template_text.h"

namespace ridgepoint::labs {

GoalGrade judgeGoal(const Goal& goal, const Lab& lab, const Case& measuredCase, const std::vector<Measure>& measured,
                    const Facts& facts) {
    Scope scope{.facts = &facts};
    for (const Measure& measure : measured) scope.values[measure.name] = measure.value;
    for (const auto& [name, size] : measuredCase.sizes) scope.values[name] = {size};
    for (const auto& [name, expression] : lab.lets) scope.values[name] = evaluateAt(expression, scope);
    const Quantity value = evaluateAt(goal.measure, scope);
    scope.values["measured"] = value;
    const Quantity met = evaluateAt(goal.met, scope);
    if (!met.isPlainNumber() || (met.value != 0 && met.value != 1))
        throw ContentError(goal.met.place, "\"met\" must be a comparison");
    return {.id = goal.id,
            .text = goal.text,
            .required = goal.required,
            .met = met.value == 1,
            .measured = value.value,
            .shown = filled(goal.shows, scope),
            .advice = met.value == 1 ? "" : goal.advice};
}

std::vector<GoalGrade> unjudgedGoals(const Lab& lab) {
    std::vector<GoalGrade> goals;
    for (const Goal& goal : lab.goals) goals.push_back({.id = goal.id, .text = goal.text, .required = goal.required});
    return goals;
}

void checkGoals(const Lab& lab, const Facts& facts) {
    // All zeros is what a solve that launches nothing gives, so a goal may not divide by a measure that can be 0.
    const std::vector<Measure> idle = measures({});
    std::vector<Measure> busy = idle;
    double next = 2;
    for (Measure& measure : busy) measure.value.value = ++next;
    for (const Case& each : lab.cases) {
        if (!each.measured) continue;
        for (const Goal& goal : lab.goals)
            for (const auto& measured : {busy, idle}) static_cast<void>(judgeGoal(goal, lab, each, measured, facts));
    }
}

}  // namespace ridgepoint::labs
