#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Names and numbers as Nsight Compute writes them.
namespace ridgepoint::labs {

// The one of nsightMetrics that a raw name or a label of the details page stands for; else empty.
[[nodiscard]] std::string metricCalled(std::string_view name);

struct WrittenValue {
    int line = 0;
    std::string metric;
    std::string unit;
    std::string text;
};

// In base units; empty for "n/a". They are read together, since one of them may show whether "1.024" in another
// has a decimal point. Throws a bad-input error that names the line.
[[nodiscard]] std::vector<std::optional<double>> readValues(const std::vector<WrittenValue>& values);

}  // namespace ridgepoint::labs
