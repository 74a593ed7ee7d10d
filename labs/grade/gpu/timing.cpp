#include "labs/grade/gpu/timing.h"

#include "labs/runner/gpu_figures.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace ridgepoint::labs {
namespace {

// Below this for each step, a launch's own few microseconds are a large part of the time.
constexpr double launchBoundSeconds = 10e-6;
// A GPU may boost its SMs above the clock that the paper peak assumes. Its memory's clock is fixed.
constexpr double mostBoost = 1.15;
constexpr double mostOverBandwidth = 1.02;

double quantile(const std::vector<double>& sorted, double share) {
    const double place = share * static_cast<double>(sorted.size() - 1);
    const auto below = static_cast<std::size_t>(place);
    return std::lerp(sorted[below], sorted[std::min(below + 1, sorted.size() - 1)], place - std::floor(place));
}

double figureOf(const FactSheet* sheet, const std::string& name) {
    return sheet != nullptr && sheet->figures.contains(name) ? sheet->figure(name).value : 0;
}

void addLimits(Timing& timing, const GpuInfo& gpu, const FactSheet* sheet, const std::string& peak) {
    const double bandwidth = sheet != nullptr ? figureOf(sheet, "bandwidth") : gpu.bytesPerSecond;
    if (bandwidth <= 0) return;
    const double memorySeconds = timing.bytes / bandwidth;
    const double rate = figureOf(sheet, peak);
    const double computeSeconds = rate > 0 ? timing.flops / rate : 0;
    timing.memoryBound = memorySeconds >= computeSeconds;
    // With no peak, a job of few FLOP for each byte is still known to be bound by memory on any GPU.
    const bool isKnown = rate > 0 || timing.flops <= 4 * timing.bytes;
    timing.leastSeconds = isKnown ? std::max(memorySeconds, computeSeconds) : 0;
    // The last stores may still lie in L2 when the clock stops.
    const double surelyMoved = timing.bytes - static_cast<double>(gpu.l2Bytes);
    timing.isImpossible =
        timing.times.median < std::max(surelyMoved / bandwidth / mostOverBandwidth, computeSeconds / mostBoost);
}

void addPeers(Timing& timing, const GpuReport& report) {
    timing.peerProblem = report.peerProblem;
    if (report.peerAnswer.empty()) return;
    try {
        const auto answer = nlohmann::json::parse(report.peerAnswer);
        timing.peerProblem = answer.value("problem", "");
        for (const nlohmann::json& peer : answer.at("peers"))
            if (!peer.at("seconds").empty()) timing.peers.push_back({peer.at("name"), timesOf(peer.at("seconds"))});
    } catch (const nlohmann::json::exception&) {
        timing.peerProblem = "What Python printed of PyTorch's times could not be read.";
    }
}

}  // namespace

Times timesOf(std::vector<double> seconds) {
    std::ranges::sort(seconds);
    return {quantile(seconds, 0.5), quantile(seconds, 0.1), quantile(seconds, 0.9), static_cast<int>(seconds.size())};
}

const FactSheet* sheetOf(const GpuInfo& gpu, const std::vector<FactSheet>& known) {
    const auto found = std::ranges::find_if(known, [&](const FactSheet& sheet) {
        return runsCuda(sheet) && computeCapability(sheet) == gpu.computeCapability &&
               figureOf(&sheet, "sms") == gpu.smCount &&
               std::abs(figureOf(&sheet, "bandwidth") - gpu.bytesPerSecond) < 0.05 * gpu.bytesPerSecond;
    });
    return found == known.end() || gpu.isSlice ? nullptr : &*found;
}

FactSheet sheetLike(const GpuInfo& gpu, const std::vector<FactSheet>& known) {
    FactSheet like = std::ranges::min(known, {}, [&](const FactSheet& sheet) {
        return runsCuda(sheet) ? std::abs(computeCapability(sheet) - gpu.computeCapability) : 1000;
    });
    like.name = gpu.name;
    if (gpu.bytesPerSecond > 0) like.figures["bandwidth"].value = gpu.bytesPerSecond;
    like.figures["compute_capability"] = {gpu.computeCapability / 10.0};
    like.figures["sms"] = {static_cast<double>(gpu.smCount)};
    return like;
}

GpuRun gpuRunOf(const GpuReport& report, const Workload& work, const std::vector<FactSheet>& known) {
    GpuRun run{.gpu = report.gpu, .nsightCsv = report.nsightCsv, .nsightProblem = report.nsightProblem};
    if (report.timed.empty()) return run;
    const TimedReport& timed = report.timed[0];
    run.untimedBecause = timed.untimedBecause;
    if (timed.seconds.empty() || timed.wrong) return run;

    Timing timing{.times = timesOf(timed.seconds), .bytes = work.bytes, .flops = work.flops};
    timing.isLaunchBound = timing.times.median < launchBoundSeconds * static_cast<double>(timed.steps);
    addLimits(timing, report.gpu, sheetOf(report.gpu, known), work.peak);
    if (!report.copySeconds.empty()) timing.copyBytesPerSecond = report.copyBytes / timesOf(report.copySeconds).median;
    addPeers(timing, report);
    if (!timed.secondsTheOtherWay.empty())
        timing.peers.push_back({timed.usesGraph ? "the same steps without the graph" : "the same steps as one graph",
                                timesOf(timed.secondsTheOtherWay)});
    run.timing = std::move(timing);
    return run;
}

}  // namespace ridgepoint::labs
