#pragma once

#include "drills/language/facts.h"

#include <cstdint>
#include <string>
#include <vector>

namespace ridgepoint {

struct BlockNeeds {
    std::int64_t threads = 0;
    std::int64_t registersPerThread = 0;
    std::int64_t sharedBytes = 0;  // static and dynamic, without what the driver reserves
};

struct Occupancy {
    int blocksPerSm = 0;  // 0 for a launch that cannot run
    int warpsPerSm = 0;
    double fraction = 0;
    std::vector<std::string> limitedBy;  // of "warps", "registers", "shared", "blocks", "threads"
};

// As NVIDIA's cuda_occupancy.h, with the largest shared carve-out and the opt-in limit for a block.
[[nodiscard]] Occupancy occupancy(const FactSheet& gpu, const BlockNeeds& needs);

}  // namespace ridgepoint
