#pragma once

#include "drills/language/quantity.h"

#include <optional>
#include <string_view>

namespace ridgepoint {

struct Unit {
    enum class Kind {
        Measure,  // GB, ms, %
        Multiplier,  // k, million
        Thing,  // token: worth 1, and may follow "per"
        Things,  // tokens
    };

    Kind kind = Kind::Measure;
    Quantity size;
};

// "FLOPS" is a rate and "FLOPs" a count, unless `flopsOtherWay`.
[[nodiscard]] std::optional<Unit> unitNamed(std::string_view word, bool flopsOtherWay = false);

}  // namespace ridgepoint
