#include "app/study/labs/timing_parts.h"

#include "base/percent.h"
#include "base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

namespace ridgepoint {
namespace {

using enum TimeBar::Kind;

// In the unit of whichever limit the job meets first.
std::string rateText(const labs::Timing& job, double seconds) {
    if (job.flops > 0 && (!job.memoryBound || job.bytes <= 0)) return arithmeticText(job.flops / seconds);
    return job.bytes > 0 ? bandwidthText(job.bytes / seconds) : "";
}

std::string ratioText(double ratio) {
    if (ratio < 0.005) return "<0.01×";
    return fmt::format("{:.{}f}×", ratio, ratio < 10 ? 2 : ratio < 100 ? 1 : 0);
}

}  // namespace

std::string timingHeadline(const labs::Timing& job, double seconds) {
    std::string text = timeText(seconds);
    if (const std::string rate = rateText(job, seconds); !rate.empty()) text += ", " + rate;
    if (job.leastSeconds <= 0) return text + ".";
    return fmt::format("{}: {} of the {} limit on paper.", text, percentText(job.leastSeconds / seconds),
                       job.memoryBound ? "memory" : "compute");
}

std::string timingSetting(const labs::Timing& job, const labs::Times& times) {
    const std::string sizes = job.sizes.empty() ? "" : fmt::format("At {}. ", job.sizes);
    if (times.count < 2) return sizes + "One run.";
    return fmt::format("{}Median of {}; the middle 80% took {} to {}.", sizes, counted(times.count, "run"),
                       timeText(times.low), timeText(times.high));
}

std::string flagWarning(std::string_view flag) {
    if (flag == "impossible")
        return "Impossible: faster than this GPU's figures on paper allow. Work was skipped, or the data came from "
               "a cache.";
    if (flag == "launch_bound")
        return "Launch-bound: launching takes most of this time, so it says little about the kernel's own speed.";
    if (flag == "busy") return "Busy GPU: another program was computing on it, so the time may be too long.";
    return "MIG slice: this is part of a GPU, with part of its SMs and bandwidth.";
}

std::vector<TimeBar> yardsticks(const labs::Timing& job, const std::string& origin) {
    std::vector<TimeBar> bars;
    // A library's name keeps its own case.
    for (const auto& [name, times] : job.peers)
        bars.push_back({Peer, name.starts_with("the ") ? "T" + name.substr(1) : name, times.median, origin});
    if (job.memoryBound && job.bytes > 0 && job.copyBytesPerSecond > 0)
        bars.push_back({Copy, "At a copy's speed", job.bytes / job.copyBytesPerSecond, origin});
    if (job.leastSeconds > 0) bars.push_back({Limit, "The limit", job.leastSeconds, "on paper"});
    return bars;
}

void settleBars(std::vector<TimeBar>& bars, const labs::Timing& job, TimeBar::Kind subject) {
    double fastest = std::numeric_limits<double>::infinity();
    double subjectSeconds = 0;
    for (const TimeBar& bar : bars) {
        if (bar.seconds > 0 && bar.kind != Prediction) fastest = std::min(fastest, bar.seconds);
        if (bar.kind == subject) subjectSeconds = bar.seconds;
    }
    // A wild guess must not shrink every other bar to nothing.
    if (const auto guess = std::ranges::find(bars, Prediction, &TimeBar::kind); guess != bars.end())
        fastest = std::clamp(guess->seconds, fastest / 1.5, fastest);
    for (TimeBar& bar : bars) {
        if (bar.seconds <= 0) continue;
        bar.time = timeText(bar.seconds);
        bar.rate = rateText(job, bar.seconds);
        bar.length = std::min(1.0, fastest / bar.seconds);
        if (bar.kind != subject && subjectSeconds > 0)
            bar.versus = ratioText(bar.seconds / subjectSeconds) + " as fast";
    }
}

void addSweepLine(TimingReport& report, const labs::Timing& job, const TimeBar& whose,
                  const std::vector<labs::SweepPoint>& points) {
    if (points.empty()) return;
    if (!report.sweep) {
        const bool hasBytes = std::ranges::all_of(points, [](const auto& point) { return point.bytes > 0; });
        const std::string size = job.sweptSize.empty() ? "size" : job.sweptSize;
        report.sweep =
            Sweep{fmt::format("{} against {}, {}", hasBytes ? "Bandwidth" : "Time", size, whose.origin), size, hasBytes,
                  hasBytes && job.memoryBound && job.leastSeconds > 0 ? job.bytes / job.leastSeconds : 0};
    }
    SweepLine& line = report.sweep->lines.emplace_back(SweepLine{whose.name});
    for (const auto& [size, bytes, times] : points)
        if (times.median > 0)
            line.points.emplace_back(size, report.sweep->isBandwidth ? bytes / times.median : times.median);
    std::ranges::sort(line.points);
}

}  // namespace ridgepoint
