#pragma once

#include "curriculum/planning/agenda.h"

#include <span>

namespace ridgepoint {

// Hands an agenda out to the days, one after another.
class WorkQueue {
public:
    explicit WorkQueue(std::vector<AgendaEntry> agenda) : m_entries(std::move(agenda)) {}

    struct Opening {
        std::span<const TimetableDay> days;  // this one and those after it
        int dayMinutes = 0;
        int freeMinutes = 0;
        bool hasPractice = false;  // in a review, a mock or what was on its list
        std::set<std::string> closedTo{};  // the keys of tasks that it must not take
    };

    [[nodiscard]] bool hasWorkFor(Day day) const;
    // What the first of the days must give to the tasks that time is kept for, as those after it may be too short.
    [[nodiscard]] int minutesHeld(std::span<const TimetableDay> days) const;
    [[nodiscard]] std::vector<Task> take(const Opening& opening);
    // In the backlog's order.
    [[nodiscard]] std::vector<LeftOut> leftOut() const;

private:
    class Filling;

    std::vector<AgendaEntry> m_entries;
};

}  // namespace ridgepoint
