#pragma once

#include <string>
#include <string_view>

namespace ridgepoint {

// Maps what keyboards, input methods and pasted documents produce onto ASCII: "１０³ µs" becomes "10^3 us".
// Unicode's own compatibility mapping will not do, as it makes 103 of 10³. Other characters are kept.
[[nodiscard]] std::string asciiMath(std::string_view text);

// The value of digits with marks between them: "131,072", "1,5", "1.234,5", "131 072".
// A lone comma before exactly three digits groups thousands. Throws a bad-input error for "1,2,3".
[[nodiscard]] double typedNumber(std::string_view digits, std::string_view exponent);

}  // namespace ridgepoint
