#pragma once

#include "drills/memory/card.h"

#include <span>

namespace ridgepoint {

struct PastReview {
    Day day;
    Rating rating = Rating::Again;
};
using CardHistory = std::vector<PastReview>;

constexpr int leastReviewsToFit = 64;

// A review is scored if it came on a later day than the one before, and is among its card's first three such.
struct StabilityFit {
    int scored = 0;
    int heldBack = 0;  // the latest of them, which the fit never saw; 0 where there were too few to try
    FirstStabilities fitted = defaultStabilities;
    double defaultLoss = 0;  // mean log loss on those held back
    double fittedLoss = 0;

    [[nodiscard]] bool isKept() const;
    [[nodiscard]] const FirstStabilities& inUse() const { return isKept() ? fitted : defaultStabilities; }
};

// Fits w0 to w3 to the cards most lately begun.
[[nodiscard]] StabilityFit fitFirstStabilities(std::span<const CardHistory> histories);

}  // namespace ridgepoint
