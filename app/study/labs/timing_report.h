#pragma once

#include "labs/grade/gpu/gpu_run.h"

#include <string_view>

// How close a time is to the limit, in the words that the terminal, the JSON and the window share. All text is plain.
namespace ridgepoint {

// One of several times for the same job, at the same sizes, on the same GPU model.
struct TimeBar {
    enum class Kind { Yours, Best, Step, Solution, Peer, Copy, Limit, Prediction };

    Kind kind = Kind::Yours;
    std::string name;
    double seconds = 0;  // 0 for one that has no time
    std::string origin;  // "measured", "recorded", "on paper" or "predicted"
    std::string time{};  // "757 µs", or why there is none
    std::string rate{};  // "2.84 TB/s"; may be empty
    std::string versus{};  // the subject's speed over this one's: "0.94× as fast"; empty on the subject
    double length = 0;  // its speed, where the fastest has 1
};

struct SweepLine {
    std::string name;
    std::vector<std::pair<double, double>> points;  // a size, and bytes a second or seconds
};

struct Sweep {
    std::string title;  // "Bandwidth against warps in flight, measured"
    std::string sizeName;
    bool isBandwidth = false;
    double limit = 0;  // in bytes a second, on paper; 0 for none
    std::vector<SweepLine> lines{};

    [[nodiscard]] std::string valueText(double value) const;
};

struct TimingReport {
    std::string title;  // "Measured on NVIDIA H100 80GB HBM3"
    std::string setting{};  // "At rows = 16,384, cols = 16,384. Median of 30 runs; …"
    std::string headline{};  // "757 µs, 2.84 TB/s: 85% of the limit on paper.", or why there is no time
    std::string subject{};  // what comes before `versus`: "this run is", "the solution is"
    std::vector<std::string> warnings{};
    std::vector<TimeBar> bars{};
    std::vector<std::string> notes{};
    std::optional<Sweep> sweep{};
};

// `others` are more times to show beside it, each with its kind, name, seconds and origin.
[[nodiscard]] TimingReport measuredReport(const labs::GpuRun& run, const std::vector<TimeBar>& others = {});

// To three digits: a timing has no more.
[[nodiscard]] std::string timeText(double seconds);
[[nodiscard]] std::string bandwidthText(double bytesPerSecond);
[[nodiscard]] std::string arithmeticText(double flopsPerSecond);

}  // namespace ridgepoint
