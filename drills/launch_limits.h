#pragma once

#include "drills/language/facts.h"

#include <cstdint>

namespace ridgepoint {

constexpr std::int64_t mostThreadsPerBlock = 1024;
constexpr std::int64_t mostRegistersPerThread = 255;

// A block's shared memory is a multiple of this many bytes.
[[nodiscard]] inline std::int64_t sharedGranule(const FactSheet& gpu) {
    return gpu.figure("compute_capability").value < 8 ? 256 : 128;
}

}  // namespace ridgepoint
