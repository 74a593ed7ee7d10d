#pragma once

#include "labs/grade/gpu/gpu_run.h"

#include <filesystem>

// What Nsight Compute measured, in the words that the terminal, the JSON and the window share. All text is plain.
namespace ridgepoint {

namespace labs {
struct Profile;
}

struct NsightFigure {
    std::string id;  // a counter has the simulator's name for it
    std::string name;
    std::string metric;
    double value = 0;  // a throughput is from 0 to 1; a stall is in cycles for each instruction
    std::string text;
    std::optional<double> share{};  // to draw as a bar
    std::string meaning{};
    std::string advice{};
    std::string simulated{};  // the simulator's count, where the two can be compared

    [[nodiscard]] std::string explanation() const { return advice.empty() ? meaning : meaning + " " + advice; }
    // Most counters are zero in most kernels.
    [[nodiscard]] bool isTelling() const { return value != 0 || (!simulated.empty() && !simulated.starts_with('0')); }
};

// The launches of one kernel: times and counts are added up, and the rest is averaged by time.
struct NsightKernel {
    std::string name;
    int launches = 0;
    std::optional<double> seconds{};
    std::optional<double> dramBytes{};
    std::string summary{};  // "2.16 ms; 2.13 GB through DRAM, at 986 GB/s."
    std::vector<NsightFigure> throughput{};
    std::vector<NsightFigure> stalls{};  // the largest few
    std::vector<NsightFigure> counters{};
};

constexpr std::size_t nsightKernelsShown = 8;  // the JSON has them all
constexpr std::string_view nsightThroughputTitle = "Throughput and occupancy";
constexpr std::string_view nsightStallsTitle = "Why a warp waits, for each instruction";

struct NsightReport {
    std::string title;  // "Measured by Nsight Compute on NVIDIA H100 80GB HBM3"
    std::vector<NsightKernel> kernels{};  // the longest first; none where `note` says why
    std::string note{};

    void dropAdvice();
};

// Empty where Nsight Compute was not there. `simulated` may be null.
[[nodiscard]] std::optional<NsightReport> nsightReport(const labs::GpuRun& run, const labs::Profile* simulated);
// By its ending: a CSV, or a report that must first be exported as one.
[[nodiscard]] bool isNsightFile(const std::filesystem::path& file);
// Throws a bad-input error.
[[nodiscard]] NsightReport importNsightReport(const std::filesystem::path& csv, const labs::Profile* simulated);

}  // namespace ridgepoint
