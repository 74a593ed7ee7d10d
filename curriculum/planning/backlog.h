#pragma once

#include "curriculum/curriculum.h"
#include "curriculum/progress.h"
#include "curriculum/task.h"

namespace ridgepoint {

// A task, or what is left of it, waiting for a day.
struct Pending {
    Task task;
    const Topic* topic = nullptr;
    Day deadline;  // the last interview that needs it
    int partsBefore = 0;
    bool optional = false;
    Day earliest{};
    bool isUrgent = false;  // pinned, begun, failed or a gap: it goes ahead of the order of preparation
};

// The first day that a plan from `day` does not cover: the last interview's, or four weeks on with none ahead.
[[nodiscard]] Day planEnd(const Progress& progress, Day day);

// All unfinished work for the interviews from `day` on, or for the core topics where there is none, at this user's
// pace: topic by topic in the order of preparation, with those that the user added first, and further reading last.
// A lesson stands before all that waits for it.
[[nodiscard]] std::vector<Pending> backlog(const Curriculum& curriculum, const Progress& progress, Day day);

// The work that it would hold, had the user not dropped its topics.
[[nodiscard]] std::vector<Task> droppedWork(const Curriculum& curriculum, const Progress& progress, Day day);

}  // namespace ridgepoint
