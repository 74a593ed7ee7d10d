#include "app/study/labs/timing_report.h"

#include "app/study/labs/timing_parts.h"
#include "labs/grade/gpu/recorded_times.h"

#include <algorithm>

namespace ridgepoint {

TimingReport measuredReport(const labs::GpuRun& run, const std::vector<TimeBar>& others) {
    if (!run.timing || run.timing->times.median <= 0)
        return {.title = "Not timed on " + run.gpu.name,
                .headline = run.untimedBecause.empty() ? "Only a correct run is timed." : run.untimedBecause};
    const labs::Timing& timing = *run.timing;
    TimingReport report{"Measured on " + run.gpu.name, timingSetting(timing, timing.times),
                        timingHeadline(timing, timing.times.median), "this run is"};
    for (const std::string& flag : timingFlags(run.gpu, timing)) report.warnings.push_back(flagWarning(flag));

    const TimeBar yours{TimeBar::Kind::Yours, "This run", timing.times.median, "measured"};
    report.bars = yardsticks(timing, yours.origin);
    report.bars.push_back(yours);
    report.bars.insert(report.bars.end(), others.begin(), others.end());
    std::ranges::stable_sort(report.bars, {}, &TimeBar::kind);
    settleBars(report.bars, timing, yours.kind);
    addSweepLine(report, timing, yours, timing.sweep);

    if (!timing.config.empty()) report.notes.push_back("The fastest autotune config: " + timing.config);
    if (!timing.peerProblem.empty()) report.notes.push_back(timing.peerProblem);
    return report;
}

}  // namespace ridgepoint
