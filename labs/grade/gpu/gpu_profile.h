#pragma once

#include "labs/grade/profile_file.h"
#include "labs/runner/remote/backend.h"

#include "labs/runner/client.h"

namespace ridgepoint::labs {

// Runs and times `call` on the backend's GPU, which the profile's program was compiled for. The GPU's faults are
// added to the profile's, and its buffers replace the simulator's.
void addGpuRun(FileProfile& profiled, const Call& call, const Backend& backend, const GpuInfo& gpu,
               const std::vector<FactSheet>& known, const RunnerClient& runner);

}  // namespace ridgepoint::labs
