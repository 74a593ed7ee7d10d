#pragma once

#include "curriculum/planning/workload.h"

namespace ridgepoint {

// When a task gets its turn.
enum class Tier {
    Urgent,  // before all else
    Firm,  // in the order of preparation
    Marginal,  // chosen, but the first to go if the reviews take longer than was reserved
    Spare,  // not chosen, and taken up only if they take less
    Cut,  // a lesson that was not chosen, and all that waits for it
};

struct AgendaEntry : Pending {
    std::string key{};
    Tier tier = Tier::Firm;
    Day neededBy{};  // the date that it was chosen for
    std::vector<std::size_t> waitsFor{};  // lessons, by their place in the agenda
    std::optional<Day> movedTo{};
    bool isHeldFor = false;  // time is kept for it, however the work before it overruns
    CutReason reason = CutReason::NoDayLeft;  // should it get no day
    std::size_t placeInBacklog = 0;
};

// All the work, in the order in which days take it. With no interview ahead, that is the backlog's own.
[[nodiscard]] std::vector<AgendaEntry> agenda(const Curriculum& curriculum, const Progress& progress,
                                              PlanWorkload load);

}  // namespace ridgepoint
