#pragma once

#include "labs/grade/gpu/gpu_run.h"
#include "labs/grade/lab_steps.h"

namespace ridgepoint::labs {

struct RecordedStep {
    LabStep step;
    bool correct = false;
    std::optional<Times> times;  // an incorrect answer has none
    std::string untimedBecause;  // of a correct one
    std::vector<SweepPoint> sweep;
    std::vector<std::string> flags;  // see timingFlags
};

// A lab's recorded.toml, which benchmarks/solution_table.py writes.
struct RecordedTimes {
    std::string gpu;
    std::string driver;  // the CUDA version that it runs: "13.0"
    std::string date;
    Timing job;  // the sizes, the work, the limits and the peers; its own times are those of `steps`
    std::vector<RecordedStep> steps;  // in the order of readSteps, without any that has changed since
    std::vector<ContentError> stale;
};

// Empty for a lab without the file. Throws a ContentError.
[[nodiscard]] std::optional<RecordedTimes> readRecordedTimes(const Lab& lab);

// What is wrong with the lab's steps and its recorded times.
[[nodiscard]] std::vector<ContentError> checkRecordedTimes(const Lab& lab);

// Those of "impossible", "launch_bound", "busy" and "mig_slice" that hold.
[[nodiscard]] std::vector<std::string> timingFlags(const GpuInfo& gpu, const Timing& timing);

}  // namespace ridgepoint::labs
