#pragma once

#include "drills/language/quantity.h"

#include <string_view>

namespace ridgepoint {

struct TypedQuantity {
    Quantity value;
    bool wasBare = false;  // it took the unit beside the box
};

// Reads `typed` as an answer to be given in `boxUnit`. A spelling with two meanings gets the one that makes it the
// right kind of quantity; where both would, or it cannot be read, this throws a bad-input error.
[[nodiscard]] TypedQuantity readQuantity(std::string_view typed, std::string_view boxUnit);

}  // namespace ridgepoint
