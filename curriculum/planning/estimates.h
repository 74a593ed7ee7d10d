#pragma once

#include "curriculum/curriculum.h"
#include "curriculum/progress.h"
#include "curriculum/task.h"

namespace ridgepoint {

// How long this user takes over each kind of task, beside the authors' estimates.
class Estimates {
public:
    Estimates(const Curriculum& curriculum, const Progress& progress);

    // 1 with no evidence, and 1.5 for someone who takes half as long again.
    [[nodiscard]] double pace(TaskKind kind) const;
    [[nodiscard]] int minutesFor(const Task& task) const;

private:
    struct Ratios {
        double sumOfLogs = 0;
        int count = 0;
    };

    void add(TaskKind kind, double taken, double estimated);

    std::map<TaskKind, Ratios> m_ratios;
};

// The chance that this user passes a drill or a question at first sight.
[[nodiscard]] double firstTryOdds(const Habits& habits);

}  // namespace ridgepoint
