#pragma once

#include "base/day.h"
#include "drills/memory/fsrs.h"

#include <optional>
#include <vector>

namespace ridgepoint {

constexpr double targetRecall = 0.9;

// What the reviews of one card add up to.
struct CardState {
    Memory memory;
    Day lastDay;
    Rating lastRating = Rating::Again;
    std::optional<Day> firstPassed;
    std::vector<double> recentSeconds;  // of the last five timed passes

    [[nodiscard]] bool lastPassed() const { return lastRating != Rating::Again; }
    [[nodiscard]] double recallOn(Day day) const;
    [[nodiscard]] Day due() const;
};

// `before` is null for a card never seen. `seconds` is 0 where the answer was not timed.
[[nodiscard]] CardState afterReview(const CardState* before, Day day, Rating rating, double seconds = 0,
                                    const FirstStabilities& first = defaultStabilities);

// The author's estimate, until five passes give this user's own median.
[[nodiscard]] double usualSeconds(const CardState* card, double authorSeconds);

// Time only chooses among passes; an untimed pass is Good.
[[nodiscard]] Rating rateAnswer(bool right, double seconds, double authorSeconds, const CardState* before, Day day);

}  // namespace ridgepoint
