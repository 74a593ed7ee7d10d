#include "labs/runner/gpu_figures.h"

#include "labs/gpu/attribute.h"

#include <algorithm>
#include <cmath>
#include <queue>

namespace ridgepoint::labs {
namespace {

constexpr std::int64_t sharedWithoutOptIn = 48 << 10;

std::int64_t whole(const FactSheet& gpu, std::string_view figure) { return std::llround(gpu.figure(figure).value); }

}  // namespace

bool runsCuda(const FactSheet& gpu) {
    return gpu.figures.contains("compute_capability") && gpu.figure("compute_capability").value >= 7.5;
}

int computeCapability(const FactSheet& gpu) {
    if (!runsCuda(gpu))
        throw badInput("CUDA 13 does not compile for the {}. Name an NVIDIA GPU from the T4 onwards.", gpu.name);
    return static_cast<int>(std::lround(gpu.figure("compute_capability").value * 10));
}

Occupancy occupancyOf(const FactSheet& gpu, const KernelResources& kernel, const LaunchShape& shape) {
    const auto threads = static_cast<std::int64_t>(shape.block.count());
    const auto dynamicShared = static_cast<std::int64_t>(shape.dynamicShared);
    if (threads < 1 || dynamicShared < 0) return {};
    return occupancy(gpu, {.threads = threads,
                           .registersPerThread = kernel.registers,
                           .sharedBytes = kernel.staticSharedBytes + dynamicShared});
}

sim::GpuLimits limitsOf(const FactSheet& gpu, const KernelResources& kernel, const LaunchShape& shape,
                        std::size_t allowedDynamicShared) {
    const std::int64_t asked = allowedDynamicShared == 0
                                   ? sharedWithoutOptIn
                                   : kernel.staticSharedBytes + static_cast<std::int64_t>(allowedDynamicShared);
    const std::int64_t resident = whole(gpu, "sms") * std::max(1, occupancyOf(gpu, kernel, shape).blocksPerSm);
    return {.sharedPerBlock = static_cast<std::size_t>(std::min(asked, whole(gpu, "max_shared_per_block"))),
            .multiprocessors = static_cast<std::uint32_t>(whole(gpu, "sms")),
            .residentBlocks = static_cast<std::uint32_t>(resident)};
}

std::optional<std::int64_t> deviceAttribute(const FactSheet& gpu, std::int64_t number) {
    using namespace gpu::attribute;
    switch (number) {
    case maxThreadsPerBlock:
    case maxBlockX:
    case maxBlockY: return 1024;
    case maxBlockZ: return 64;
    case maxGridX: return 2147483647;
    case maxGridY:
    case maxGridZ: return 65535;
    case maxSharedPerBlock: return sharedWithoutOptIn;
    case constantBytes:
    case maxRegistersPerBlock: return 65536;
    case warpSize: return 32;
    case smCount: return whole(gpu, "sms");
    case l2Bytes: return gpu.figures.contains("l2") ? std::optional(whole(gpu, "l2")) : std::nullopt;
    case maxThreadsPerSm: return 32 * whole(gpu, "max_warps_per_sm");
    case capabilityMajor: return computeCapability(gpu) / 10;
    case capabilityMinor: return computeCapability(gpu) % 10;
    case maxSharedPerSm: return whole(gpu, "shared_per_sm");
    case maxRegistersPerSm: return whole(gpu, "registers_per_sm");
    case cooperativeLaunch: return 0;
    case maxSharedPerBlockOptIn: return whole(gpu, "max_shared_per_block");
    case maxBlocksPerSm: return whole(gpu, "max_blocks_per_sm");
    case reservedSharedPerBlock: return whole(gpu, "reserved_shared_per_block");
    default: return std::nullopt;
    }
}

double largestSmShare(const FactSheet& gpu, const std::vector<std::int64_t>& blockWork) {
    const auto sms = std::max<std::size_t>(static_cast<std::size_t>(gpu.figure("sms").value), 1);
    std::priority_queue loads{std::greater<>(), std::vector<std::int64_t>(sms)};
    std::int64_t total = 0;
    std::int64_t largest = 0;
    for (const std::int64_t work : blockWork) {
        const std::int64_t load = loads.top() + work;
        loads.pop();
        loads.push(load);
        total += work;
        largest = std::max(largest, load);
    }
    return total == 0 ? 1 : static_cast<double>(largest) / static_cast<double>(total);
}

}  // namespace ridgepoint::labs
