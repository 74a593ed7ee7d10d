#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace ridgepoint::labs {

// One launch that Nsight Compute profiled.
struct NsightLaunch {
    std::string kernel;  // as it names it, perhaps with the parameters
    std::map<std::string, double, std::less<>> metrics;  // those of nsightMetrics that it has, in seconds and bytes
};

// The raw, details or summary page, from `ncu --csv` or exported from the GUI, among any other lines.
// Throws a bad-input error where there is no launch, or a figure could be misread.
[[nodiscard]] std::vector<NsightLaunch> parseNsightCsv(std::string_view text);
[[nodiscard]] std::vector<NsightLaunch> readNsightCsv(const std::filesystem::path& file);

}  // namespace ridgepoint::labs
