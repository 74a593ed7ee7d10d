#include "drills/occupancy.h"

#include "drills/launch_limits.h"

#include <algorithm>
#include <array>
#include <limits>

namespace ridgepoint {
namespace {

using Count = std::int64_t;

constexpr Count lanesPerWarp = 32;
constexpr Count registerUnit = 256;  // registers go to a warp in these
constexpr Count quartersPerSm = 4;  // each with a register file of its own
constexpr Count unlimited = std::numeric_limits<Count>::max();

Count roundedUp(Count value, Count unit) { return (value + unit - 1) / unit * unit; }
// The sheet may be the user's own.
Count countOf(const FactSheet& gpu, std::string_view key, double least = 1) {
    constexpr double most = 1 << 24;
    const double value = gpu.figure(key).value;
    if (value < least || value > most)
        throw badInput("{} cannot have {} = {}. Mend it in gpus.toml.", gpu.name, key, value);
    return static_cast<Count>(value);
}

Count blocksByRegisters(const FactSheet& gpu, Count registersPerThread, Count warps) {
    if (registersPerThread == 0) return unlimited;
    if (registersPerThread > mostRegistersPerThread) return 0;
    const Count perWarp = roundedUp(registersPerThread * lanesPerWarp, registerUnit);
    return countOf(gpu, "registers_per_sm") / quartersPerSm / perWarp * quartersPerSm / warps;
}

Count blocksByShared(const FactSheet& gpu, Count sharedBytes) {
    if (sharedBytes > countOf(gpu, "max_shared_per_block")) return 0;
    const Count perBlock = roundedUp(sharedBytes + countOf(gpu, "reserved_shared_per_block", 0), sharedGranule(gpu));
    return perBlock == 0 ? unlimited : countOf(gpu, "shared_per_sm") / perBlock;
}

}  // namespace

Occupancy occupancy(const FactSheet& gpu, const BlockNeeds& needs) {
    if (!gpu.figures.contains("compute_capability"))
        throw badInput("Occupancy is worked out for NVIDIA GPUs only, and {} is not one.", gpu.name);
    if (needs.threads < 1) throw badInput("A block needs at least 1 thread, not {}.", needs.threads);
    if (needs.registersPerThread < 0 || needs.sharedBytes < 0)
        throw badInput("Registers and shared bytes cannot be negative.");
    if (needs.threads > mostThreadsPerBlock) return {.limitedBy = {"threads"}};

    const Count warps = roundedUp(needs.threads, lanesPerWarp) / lanesPerWarp;
    const Count mostWarps = countOf(gpu, "max_warps_per_sm");
    const std::array<std::pair<Count, const char*>, 4> limits{
        {{mostWarps / warps, "warps"},
         {blocksByRegisters(gpu, needs.registersPerThread, warps), "registers"},
         {blocksByShared(gpu, needs.sharedBytes), "shared"},
         {countOf(gpu, "max_blocks_per_sm"), "blocks"}}};
    const Count blocks = std::ranges::min(limits, {}, &std::pair<Count, const char*>::first).first;

    Occupancy result{static_cast<int>(blocks), static_cast<int>(blocks * warps),
                     static_cast<double>(blocks * warps) / static_cast<double>(mostWarps)};
    for (const auto& [limit, name] : limits)
        if (limit == blocks) result.limitedBy.emplace_back(name);
    return result;
}

}  // namespace ridgepoint
