#pragma once

#include "drills/language/quantity.h"

#include <string>
#include <string_view>

namespace ridgepoint {

// A whole number in full ("131,072"); any other to `digits` significant ones.
[[nodiscard]] std::string numberText(double value, int digits = 3);
// In the unit that suits its size: "128 KiB", "3.35 TB/s", "240 µs".
[[nodiscard]] std::string quantityText(const Quantity& quantity, int digits = 3);
// In the given unit, which must be of its kind.
[[nodiscard]] std::string quantityText(const Quantity& quantity, std::string_view unit, int digits = 3);

}  // namespace ridgepoint
