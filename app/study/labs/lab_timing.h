#pragma once

#include "app/study/labs/labs.h"
#include "app/study/labs/nsight_report.h"
#include "app/study/labs/timing_report.h"
#include "labs/grade/lab_steps.h"

namespace ridgepoint {

namespace labs {
struct FileProfile;
struct Grade;
}  // namespace labs

// All that real GPUs have to say about a lab or a profiled file.
struct GpuResults {
    std::optional<TimingReport> measured{};
    std::optional<NsightReport> nsight{};
    std::optional<TimingReport> recorded{};
};

// `grade` is null before a run; `attempt` is its number, or 0 if it was not recorded.
[[nodiscard]] GpuResults labGpuResults(Study& study, const labs::Lab& lab, const labs::Grade* grade, int attempt);
[[nodiscard]] GpuResults fileGpuResults(const labs::FileProfile& profiled);

// The times of the starter, the steps and the solution. Steps are left out while their titles would give a cause away,
// and the limit until the user has predicted it or run the lab.
[[nodiscard]] std::optional<TimingReport> recordedReport(Study& study, const labs::Lab& lab);

// The steps with the solution among them, and without the starter. Show them only with the solution.
[[nodiscard]] std::vector<labs::LabStep> solutionSteps(const labs::Lab& lab);

}  // namespace ridgepoint
