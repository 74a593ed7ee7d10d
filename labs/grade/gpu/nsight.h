#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

// The metrics of Nsight Compute that Ridgepoint asks for and explains.
namespace ridgepoint::labs {

// For `ncu --csv --page raw --metrics`, joined by commas.
[[nodiscard]] std::vector<std::string> nsightMetrics();

// "a_{b,c}.sum", as a Measure names a sum of metrics, gives "a_b.sum" and "a_c.sum".
[[nodiscard]] std::vector<std::string> metricsIn(std::string_view pattern);

inline constexpr std::string_view durationMetric = "gpu__time_duration.sum";
inline constexpr std::string_view warpCyclesMetric = "smsp__average_warp_latency_per_inst_issued.ratio";
inline constexpr std::string_view dramReadMetric = "dram__bytes_read.sum";
inline constexpr std::string_view dramWriteMetric = "dram__bytes_write.sum";

// A metric that is a percentage of the most that the hardware can do.
struct ShareMetric {
    std::string_view id;  // "dram_throughput"
    std::string_view name;
    std::string_view metric;
    std::string_view meaning;
};

[[nodiscard]] std::span<const ShareMetric> shareMetrics();

// What a warp may be doing in a cycle.
struct StallReason {
    std::string_view id;  // "long_scoreboard"
    std::string_view meaning;
    std::string_view advice{};

    // The cycles that a warp spends so, for each instruction that it issues.
    [[nodiscard]] std::string metric() const;
};

[[nodiscard]] std::span<const StallReason> stallReasons();

}  // namespace ridgepoint::labs
