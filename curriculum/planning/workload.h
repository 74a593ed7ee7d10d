#pragma once

#include "curriculum/planning/backlog.h"
#include "curriculum/planning/linear_core.h"
#include "curriculum/planning/timetable.h"

namespace ridgepoint {

// The backlog, put as a problem of the linear core.
struct PlanWorkload {
    std::vector<Pending> work;
    std::vector<Deadline> deadlines;
    // Its first tasks are `work`, and the rest are items: they take no time, and need their evidence.
    CoreProblem core;
    // The deadline for each task that is planned whatever it is worth; their number for any other. Such a task takes
    // no minutes in the core, which has that much less capacity.
    DoneBy promisedBy;
};

// Today's open tasks must be counted as done in `progress`.
[[nodiscard]] PlanWorkload workload(const Curriculum& curriculum, const Progress& progress, const PlanStart& start,
                                    const std::vector<TimetableDay>& days);

}  // namespace ridgepoint
