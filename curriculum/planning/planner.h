#pragma once

#include "curriculum/curriculum.h"
#include "curriculum/progress.h"
#include "curriculum/task.h"

namespace ridgepoint {

struct PlanStart {
    Day today;
    // What is on today's list already. It heads the list.
    std::vector<Task> kept{};
    // The keys of tasks that must wait for another day.
    std::set<std::string> skipped{};
    // Nothing is added to a closed day.
    bool isClosed = false;
    // The keys of the user's own cards, oldest first.
    std::vector<std::string> ownCards{};
    // What is still to do of `kept`. The plan takes it that this gets done.
    std::vector<Task> open{};
};

// Chooses the work that adds most readiness on the dates, and lays it on days with the reviews and the mocks.
// docs/planning.md has its promises. Cards that no review reaches are left out as one task of the kind Review.
[[nodiscard]] Plan makePlan(const Curriculum& curriculum, const Progress& progress, const PlanStart& start);

// The share of each topic's items that is expected to be ticked, by its id.
using TopicFractions = std::map<std::string, double>;

// For the mornings after today, if the plan is followed and answers go wrong as often as they usually do. Every
// interview day is among them; a long plan has only some of the others.
[[nodiscard]] std::map<Day, TopicFractions> expectedProgress(const Curriculum& curriculum, const Progress& progress,
                                                             const PlanStart& start);

}  // namespace ridgepoint
