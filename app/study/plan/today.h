#pragma once

#include "app/study/plan/interviews.h"
#include "curriculum/task.h"

namespace ridgepoint {

enum class TaskState { Open, Done, Skipped };

struct TodayTask {
    Task task;
    TaskState state = TaskState::Open;
};

// The list is pinned when first asked for, so it does not reshuffle as the user works. A drill, question, lab or
// review is done as soon as the work is; a lesson or resource when finishTask says so.
struct Today {
    Day date;
    int budgetMinutes = 0;
    std::vector<TodayTask> tasks;
    std::optional<InterviewView> nextInterview;
    std::vector<std::string> news{};  // what changed the days ahead since the list before this one, and how

    // The first open task, or null.
    [[nodiscard]] const Task* next() const;
    [[nodiscard]] int minutesIn(TaskState state) const;
};

[[nodiscard]] Today today(Study& study);

// By the id of any task in the plan, or its number on today's list. A finished drill or lab is off the plan, but
// proves nothing. `took` is such as "25" or "1:10", and teaches the estimates.
Task finishTask(Study& study, std::string_view task, std::string_view took = {});
// Not today: it comes back on a later day.
Task skipTask(Study& study, std::string_view task);

// Today's pinned list, then the days ahead as if it gets done.
[[nodiscard]] Plan plan(Study& study);
// How much is planned, how much does not fit, and what would help.
[[nodiscard]] std::string fitSummary(const Plan& plan);

}  // namespace ridgepoint
