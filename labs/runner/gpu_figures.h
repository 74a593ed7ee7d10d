#pragma once

#include "drills/occupancy.h"
#include "labs/runner/job.h"

namespace ridgepoint::labs {

// Whether CUDA 13 compiles for it.
[[nodiscard]] bool runsCuda(const FactSheet& gpu);
// 90 for an H100. Throws a bad-input error unless runsCuda().
[[nodiscard]] int computeCapability(const FactSheet& gpu);

[[nodiscard]] Occupancy occupancyOf(const FactSheet& gpu, const KernelResources& kernel, const LaunchShape& shape);
[[nodiscard]] sim::GpuLimits limitsOf(const FactSheet& gpu, const KernelResources& kernel, const LaunchShape& shape,
                                      std::size_t allowedDynamicShared);

// By the number of a cudaDeviceAttr. Empty for one that the facts do not give.
[[nodiscard]] std::optional<std::int64_t> deviceAttribute(const FactSheet& gpu, std::int64_t number);

// The share of a launch's work that falls to the busiest SM, if each block goes to the SM that is free first.
[[nodiscard]] double largestSmShare(const FactSheet& gpu, const std::vector<std::int64_t>& blockWork);

}  // namespace ridgepoint::labs
