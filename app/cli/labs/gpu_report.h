#pragma once

#include "app/cli/command.h"
#include "app/study/labs/lab_timing.h"

// What real GPUs add to `lab run` and `profile`.
namespace ridgepoint::cli {

[[nodiscard]] std::string timingText(const TimingReport& report, const Console& console);
[[nodiscard]] Json timingJson(const TimingReport& report);
[[nodiscard]] std::string nsightText(const NsightReport& report, const Console& console);
[[nodiscard]] Json nsightJson(const NsightReport& report);

// gpu, timing, untimed_because and nsight; and Nsight Compute's text, then the timing's.
[[nodiscard]] Reply gpuReply(const labs::GpuRun& run, const GpuResults& report, const Console& console);

}  // namespace ridgepoint::cli
