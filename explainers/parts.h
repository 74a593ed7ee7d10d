#pragma once

#include "base/percent.h"
#include "base/text.h"
#include "drills/language/quantity_text.h"
#include "explainers/explainer.h"

// What the models share: controls, fact sheets and wording.
namespace ridgepoint::explainers {

// Each option is shown as its number, then `suffix`.
[[nodiscard]] Control numberControl(const std::string& id, const std::string& label, const std::vector<int>& numbers,
                                    int initial, std::string_view suffix = {});
// The first of the sheets is the initial one.
[[nodiscard]] Control sheetControl(const std::string& id, const std::string& label, const Facts& facts,
                                   const std::vector<std::string>& sheets);

[[nodiscard]] const FactSheet& sheetOf(const Facts& facts, const std::string& id);
// What the host pays to launch a tiny kernel from PyTorch, as measured.
[[nodiscard]] double tinyLaunchSeconds(const Facts& facts);

[[nodiscard]] inline std::string bytesText(double bytes) { return quantityText(inBytes(bytes)); }
[[nodiscard]] inline std::string mebibytes(double bytes) {
    return bytes < 0x1p20 ? bytesText(bytes) : quantityText(inBytes(bytes), "MiB");
}
[[nodiscard]] inline std::string secondsText(double seconds) { return quantityText(inSeconds(seconds)); }
[[nodiscard]] inline std::string bandwidthText(double rate) { return quantityText(inBytes(rate) / inSeconds(1)); }
[[nodiscard]] inline std::string shareText(double part, double whole) { return percentText(part / whole); }
[[nodiscard]] constexpr int dividedUp(int count, int divisor) { return (count + divisor - 1) / divisor; }
[[nodiscard]] constexpr Quantity countOf(int count) { return {static_cast<double>(count)}; }

// In the place of a figure that the story has not come to.
constexpr const char* notYet = "–";

}  // namespace ridgepoint::explainers
