#pragma once

#include "drills/memory/card.h"

#include <span>

// Which cards to visit today, for the most recall on one day. docs/planning.md describes it.
namespace ridgepoint {

struct PolicyCard {
    const CardState* state = nullptr;  // null for one never seen
    double seconds = 0;  // that a pass takes
    double weight = 1;  // what recalling it on the day is worth
    const FirstStabilities* firstStabilities = &defaultStabilities;
};

struct Pace {
    Day start;  // of the preparation for this interview
    Day today;
    Day interview;
    int unseenToCome = 0;  // cards that count towards the quota, but cannot be begun today
};

enum class VisitReason { Quota, Due, MoreNew, Early };

struct Visit {
    std::size_t card = 0;  // its index among those given
    VisitReason reason = VisitReason::Quota;
    double seconds = 0;  // expected, with the cost of a lapse
    double gainPerSecond = 0;  // of weighted recall on the day
};

// How long a first visit takes, for a card that is passed in `passSeconds` once it is known.
[[nodiscard]] double firstVisitSeconds(double passSeconds);

// Every card worth a visit today, in the order to take them until the minutes are spent: the day's quota of new
// cards, the due ones, more new ones, then early reviews. A card that was seen today is left out.
[[nodiscard]] std::vector<Visit> visitOrder(std::span<const PolicyCard> cards, const Pace& pace);

}  // namespace ridgepoint
