#pragma once

#include "labs/grade/gpu/gpu_run.h"
#include "labs/grade/launch_flags.h"
#include "labs/grade/profile.h"

#include <functional>
#include <stop_token>

namespace ridgepoint::labs {

struct ProfileRequest {
    std::string source;
    LaunchFlags launch;
    FactSheet gpu;
    std::string backend = "sim";
    std::vector<FactSheet> knownGpus{};  // for the paper figures of a real one
    bool keepBuffers = false;
    std::string includeFolder{};  // where the file's own headers are
    std::int64_t warpInstructions = 100'000'000;  // past this the run ends with a timeout fault
};

struct FileProfile {
    CompiledProgram program;  // if it did not compile, nothing else is filled in
    std::string ranOn;
    Profile profile;
    std::vector<Bytes> buffers;  // after the run, by argument; empty for a scalar
    std::optional<GpuRun> onGpu;  // with any backend but the simulator
    std::string unsimulatedBecause;  // where only the GPU ran it, so that the profile has faults and no counters
};

// Compiles and runs in child processes, so any thread may call it. Throws a bad-input error for bad flags,
// a "missing" one for a set-up fault or an instruction that the simulator lacks, and Cancelled.
[[nodiscard]] FileProfile profileFile(const ProfileRequest& request, const std::stop_token& stop = {},
                                      const std::function<void(const std::string&)>& progress = {});

}  // namespace ridgepoint::labs
