#pragma once

#include "labs/grade/lab.h"
#include "labs/runner/client.h"
#include "labs/runner/gpu/gpu_job.h"

namespace ridgepoint::labs {

// A job with no program yet: the runner's own kernels, and Nsight Compute's metrics unless they are turned off.
[[nodiscard]] GpuJob emptyGpuJob(const GpuInfo& gpu, const RunnerClient& runner);
// Asks for the lab's peer.py to be timed on the arguments of `timed`, unless it has none or peers are turned off.
void askForPeers(GpuJob& job, const Lab& lab, const Case& timed);

}  // namespace ridgepoint::labs
