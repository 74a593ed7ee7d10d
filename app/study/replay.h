#pragma once

#include "app/store/log.h"
#include "curriculum/progress.h"
#include "drills/memory/fit.h"

#include <span>

namespace ridgepoint {

// Brings `progress` to where the user stands after all that the log holds. Its cards must be those of the log's first
// `reviewsKnown` reviews, unless that is 0; they are then carried on rather than worked out again.
void replay(const Log& log, std::size_t reviewsKnown, Progress& progress);

// The fit that replay() goes by, for each CardFamily. It is made afresh each time the reviews have grown by an eighth,
// so it follows from the log alone, and every program has the same one.
[[nodiscard]] std::array<StabilityFit, 2> fitsOf(std::span<const Logged<Review>> reviews);

}  // namespace ridgepoint
