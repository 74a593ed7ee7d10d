#pragma once

#include "labs/grade/gpu/gpu_run.h"
#include "labs/runner/gpu/gpu_job.h"

// From what a GPU measured to what a user is shown.
namespace ridgepoint::labs {

// What a timed call must do.
struct Workload {
    double bytes = 0;
    double flops = 0;
    std::string peak = "fp32";  // the figure of a GPU that bounds the FLOP
};

// There must be at least one.
[[nodiscard]] Times timesOf(std::vector<double> seconds);
// The known GPU that this is, by its capability, its SMs and its bandwidth; else null.
[[nodiscard]] const FactSheet* sheetOf(const GpuInfo& gpu, const std::vector<FactSheet>& known);
// The limits of the nearest known GPU, with this one's name, capability, SMs and bandwidth.
[[nodiscard]] FactSheet sheetLike(const GpuInfo& gpu, const std::vector<FactSheet>& known);

// With a timing if the report's first timed call has one and was right; `sizes` and the sweep are left to the caller.
[[nodiscard]] GpuRun gpuRunOf(const GpuReport& report, const Workload& work, const std::vector<FactSheet>& known);

}  // namespace ridgepoint::labs
