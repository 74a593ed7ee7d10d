#pragma once

#include "app/study/practice/practice.h"
#include "drills/chain_run.h"

namespace ridgepoint {

// `chain` is a chain's id, a run's ("CHAIN@SEED"), or empty for the one that helps most. With no seed: fresh numbers.
[[nodiscard]] ChainRun startChain(Study& study, std::string_view chain = {}, std::optional<std::uint64_t> seed = {});

// One review for the whole run, which must be over: a pass if every step was right. `seconds` is 0 if untimed.
[[nodiscard]] Review chainReview(Study& study, const ChainRun& run, double seconds = 0);
// Saves that review.
CardOutcome recordChain(Study& study, const ChainRun& run, double seconds = 0);

}  // namespace ridgepoint
