#include "drills/memory/card.h"

#include <algorithm>
#include <cmath>

namespace ridgepoint {
namespace {

constexpr std::size_t timesKept = 5;
// Times the usual seconds.
constexpr double slowPass = 2;
constexpr double quickPass = 0.6;

// Never negative, whatever was done to the clock.
int daysSince(Day last, Day day) { return std::max(0, daysBetween(last, day)); }

}  // namespace

double CardState::recallOn(Day day) const { return recallAfter(daysSince(lastDay, day), memory.stability); }

Day CardState::due() const {
    if (!lastPassed()) return lastDay + Days(1);
    return lastDay + Days(std::max(1L, std::lround(daysUntilRecall(targetRecall, memory.stability))));
}

CardState afterReview(const CardState* before, Day day, Rating rating, double seconds, const FirstStabilities& first) {
    CardState card = before != nullptr ? *before : CardState{.lastDay = day};
    card.memory =
        before != nullptr ? nextMemory(card.memory, daysSince(card.lastDay, day), rating) : firstMemory(rating, first);
    card.lastDay = day;
    card.lastRating = rating;
    if (!card.lastPassed()) return card;

    if (!card.firstPassed) card.firstPassed = day;
    if (seconds > 0) card.recentSeconds.push_back(seconds);
    if (card.recentSeconds.size() > timesKept) card.recentSeconds.erase(card.recentSeconds.begin());
    return card;
}

double usualSeconds(const CardState* card, double authorSeconds) {
    if (card == nullptr || card->recentSeconds.size() < timesKept) return authorSeconds;
    std::vector<double> times = card->recentSeconds;
    std::ranges::sort(times);
    return times[timesKept / 2];
}

Rating rateAnswer(bool right, double seconds, double authorSeconds, const CardState* before, Day day) {
    if (!right) return Rating::Again;
    if (seconds <= 0) return Rating::Good;
    const double usual = usualSeconds(before, authorSeconds);
    if (seconds > slowPass * usual) return Rating::Hard;
    const bool heldSinceEarlierDay = before != nullptr && before->lastPassed() && before->lastDay < day;
    return heldSinceEarlierDay && seconds <= quickPass * usual ? Rating::Easy : Rating::Good;
}

}  // namespace ridgepoint
