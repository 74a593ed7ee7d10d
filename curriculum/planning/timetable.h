#pragma once

#include "curriculum/planning/planner.h"

// The days of a plan and the dates that it works towards, before any work is chosen.
namespace ridgepoint {

struct TimetableDay {
    Day date;
    int freeMinutes = 0;  // after the mock, and what is on today's list already
    bool takesNewWork = true;
    std::optional<Task> mock{};
    std::string note{};

    [[nodiscard]] int minutesForWork() const { return takesNewWork ? freeMinutes : 0; }
};

// From today to the eve of the last interview.
[[nodiscard]] std::vector<TimetableDay> timetable(const Curriculum& curriculum, const Progress& progress,
                                                  const PlanStart& start);

// A day with one or more rounds.
struct Deadline {
    Day date;
    std::map<std::string, double> shares;  // of readiness, by topic; a trace for one that others only build on
    std::vector<const Topic*> order;  // of preparation
};

// Those from `day` on, in order.
[[nodiscard]] std::vector<Deadline> deadlines(const Curriculum& curriculum, const Progress& progress, Day day);

}  // namespace ridgepoint
