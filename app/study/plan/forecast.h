#pragma once

#include "app/study/study.h"
#include "curriculum/planning/planner.h"

namespace ridgepoint {

// With nothing on the day's list yet.
[[nodiscard]] PlanStart emptyStart(Study& study, Day day);
// Today's pinned list as the start of a plan, closed to more work.
[[nodiscard]] PlanStart startFromTodaysList(Study& study);

// What lies ahead if today's list and then the plan get done, with answers that go wrong as often as usual.
class Forecast {
public:
    explicit Forecast(Study& study);

    [[nodiscard]] const Plan& plan() const { return m_plan; }
    // On the morning of `day`.
    [[nodiscard]] Progress progressOn(Day day) const;

private:
    const Curriculum& m_curriculum;
    Progress m_now;
    PlanStart m_start;
    Plan m_plan;
};

}  // namespace ridgepoint
