#include "app/study/labs/timing_report.h"

#include "app/study/labs/timing_parts.h"
#include "base/text.h"
#include "drills/language/quantity_text.h"
#include "labs/grade/gpu/recorded_times.h"

#include <fmt/core.h>

#include <algorithm>

namespace ridgepoint {
namespace {

std::string threeDigits(Quantity quantity) {
    quantity.value = parseNumber<double>(fmt::format("{:.2e}", quantity.value)).value_or(quantity.value);
    return quantityText(quantity);
}

}  // namespace

std::string timeText(double seconds) { return threeDigits(inSeconds(seconds)); }

std::string bandwidthText(double bytesPerSecond) { return threeDigits({bytesPerSecond, {.bytes = 1, .seconds = -1}}); }

std::string arithmeticText(double flopsPerSecond) { return threeDigits({flopsPerSecond, {.flops = 1, .seconds = -1}}); }

std::string Sweep::valueText(double value) const { return isBandwidth ? bandwidthText(value) : timeText(value); }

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
