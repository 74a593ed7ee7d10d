#pragma once

#include "labs/gpu/gpu_info.h"

#include <optional>
#include <string>
#include <vector>

namespace ridgepoint::labs {

// Of repeated runs, in seconds.
struct Times {
    double median = 0;
    double low = 0;  // a tenth of the runs were faster
    double high = 0;  // a tenth were slower
    int count = 0;
};

// Another way to do the same job, timed in the same run: "PyTorch 2.11", "CUB", "without the graph".
struct PeerTime {
    std::string name;
    Times times;
};

struct SweepPoint {
    double size = 0;
    double bytes = 0;
    Times times;
};

// Only a run that was right before and after its timing has one.
struct Timing {
    std::string sizes;  // "rows = 16,384, cols = 16,384"; empty for a profiled file
    Times times;
    std::string config;  // the fastest of Triton's autotune configs, if it has any
    double bytes = 0;  // that the job must move; 0 if unknown
    double flops = 0;
    double leastSeconds = 0;  // by this GPU's paper figures; 0 if they are unknown
    bool memoryBound = true;  // which of those figures sets it
    double copyBytesPerSecond = 0;  // read and written by a plain copy on this GPU, in the same run
    std::vector<PeerTime> peers;
    std::string peerProblem;  // why the lab's peer is not among them: "PyTorch is not installed there."
    bool isImpossible = false;  // faster than the paper figures allow: never a best
    bool isLaunchBound = false;  // so short that launching takes most of it
    std::string sweptSize;  // what a lab's sweep varies: "warps in flight"
    std::vector<SweepPoint> sweep;
};

// What a real GPU adds to a grade or to a profile.
struct GpuRun {
    GpuInfo gpu;
    std::optional<Timing> timing;
    std::string untimedBecause;  // a sentence, where there is no timing
    std::string nsightCsv;  // `ncu --csv --page raw` of one call at the timed size
    std::string nsightProblem;  // why there is none, though Nsight Compute is there
};

}  // namespace ridgepoint::labs
