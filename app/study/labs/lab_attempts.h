#pragma once

#include "app/study/labs/labs.h"
#include "labs/grade/grade.h"

namespace ridgepoint {

struct AttemptTime {
    std::string gpu;
    std::string sizes;
    double seconds = 0;
    bool mayBeBest = false;  // not if it is impossible, or from a busy GPU or a MIG slice

    // Only such times are ever ranked together.
    [[nodiscard]] bool isLike(const AttemptTime& other) const { return gpu == other.gpu && sizes == other.sizes; }
    // "757 µs, measured on NVIDIA H100 80GB HBM3".
    [[nodiscard]] std::string text() const;
};

[[nodiscard]] std::optional<AttemptTime> attemptTime(const labs::GpuRun& run);

struct Attempt {
    int number = 0;  // from 1, oldest first
    Moment when;
    bool correct = false;
    bool passed = false;
    std::vector<std::string> goalsMet;
    std::string headline;
    std::string source;
    std::optional<AttemptTime> time;
};

struct BestTime {
    int attempt = 0;
    AttemptTime time;
};

// One for each GPU model and sizes, in the order in which they were first timed.
[[nodiscard]] std::vector<BestTime> bestTimes(const std::vector<Attempt>& attempts);

// Newest last.
[[nodiscard]] std::vector<Attempt> listAttempts(Study& study, std::string_view lab);
// Through replaceLabSource.
Workbench restoreAttempt(Study& study, std::string_view lab, int number);

// A cost that differs from the last run's. For each of them, less is better.
struct CostChange {
    std::string name;  // "global store sectors"
    double before = 0;
    double after = 0;
};

// Against the lab's newest recorded run that has a profile.
[[nodiscard]] std::vector<CostChange> changesSinceLastRun(Study& study, const labs::Lab& lab, const labs::Grade& grade);

struct LabKernel {
    std::string lab;
    double flops = 0;
    double bytes = 0;
};

// For each lab, what the simulator counted in its newest correct run.
[[nodiscard]] std::vector<LabKernel> labKernels(Study& study);
// What is kept of a run beside its source.
[[nodiscard]] std::string attemptReport(const labs::Grade& grade);

}  // namespace ridgepoint
