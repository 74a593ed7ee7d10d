#pragma once

#include "drills/language/quantity.h"

#include <string_view>
#include <vector>

namespace ridgepoint {

// min, ceil, gcd and the like. Throws a bad-input error for an unknown name or unfit arguments.
[[nodiscard]] Quantity callFunction(std::string_view name, const std::vector<Quantity>& arguments);

// Equal but for rounding in the last few bits, as 0.1 * 3 and 0.3 are.
[[nodiscard]] bool nearlyEqual(double left, double right);

}  // namespace ridgepoint
