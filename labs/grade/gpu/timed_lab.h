#pragma once

#include "labs/grade/lab.h"

namespace ridgepoint::labs {

struct TimedSize {
    Case sized;
    double bytes = 0;  // that the job must move
    double flops = 0;
    double swept = 0;  // where it lies along the sweep
};

// What a lab.toml says of real GPUs. It is read when needed, to keep start-up short.
struct TimedLab {
    std::vector<TimedSize> sizes;  // `timed`, then each point of the sweep; none if the lab is not timed
    std::string peak;  // the figure of a GPU that bounds the FLOP
    std::string sweptSize;
    std::string needs;  // "sm_90a", or empty
};

// Throws a ContentError.
[[nodiscard]] TimedLab readTimedLab(const Lab& lab);
// Whether a GPU of this compute capability has what "sm_90" or "sm_90a" names. An `a` is for that capability alone.
[[nodiscard]] bool meetsNeed(int capability, std::string_view needs);

}  // namespace ridgepoint::labs
