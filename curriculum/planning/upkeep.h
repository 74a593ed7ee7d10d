#pragma once

#include "curriculum/deck.h"
#include "curriculum/planning/planner.h"

namespace ridgepoint {

// Reviews take at most this share of a day that has new work too.
constexpr double mostForReviews = 0.5;
// Of that, the first visits to recall cards and chains take at most this share of the day, as they tick few items.
constexpr double mostForNewCards = 0.125;

// A rough forecast of the minutes that reviews will take, for choosing work. The days themselves ask the scheduler.
class Upkeep {
public:
    // The progress must outlive it.
    Upkeep(const Curriculum& curriculum, const Progress& progress, const PlanStart& start);

    // Until that day, for the cards that are begun or open already.
    [[nodiscard]] double reserveUntil(Day day) const;
    // Until that day, for the cards that the task would add.
    [[nodiscard]] double addedBy(const Task& task, Day day) const;

private:
    struct SeenCard {
        const CardState* state;
        double minutes;
    };
    [[nodiscard]] double visitsUntil(Day day) const;

    Day m_today;
    std::vector<SeenCard> m_seen;
    double m_openMinutes = 0;  // for a pass over the unseen cards that reviews can begin today
    std::map<std::string, double> m_minutesBehind;  // the same for those that wait for a task, by its key
};

}  // namespace ridgepoint
