#pragma once

#include "drills/language/facts.h"
#include "drills/language/quantity.h"

#include <map>
#include <string>
#include <string_view>

namespace ridgepoint {

// What the names in an expression stand for.
struct Scope {
    const Facts* facts = nullptr;
    std::map<std::string, Quantity, std::less<>> values{};
    std::map<std::string, const FactSheet*, std::less<>> sheets{};  // a drill's `gpu`, say

    [[nodiscard]] const FactSheet* sheet(std::string_view name) const;
};

// How to take the spellings that mean two things.
struct Dialect {
    bool gluedBIsBillion = false;  // "70B"
    bool flopsOtherWay = false;  // "TFLOPs" as a rate, "TFLOPS" as a count
    bool lastUnitCoversAll = false;  // "989/3.35 FLOP/B"
};

// A comparison gives 1 or 0. Throws a bad-input error that names what is wrong.
[[nodiscard]] Quantity evaluate(std::string_view expression, const Scope& scope, Dialect dialect = {});

// The size of one `unit`, such as "GB/s". An empty one is the plain number 1.
[[nodiscard]] Quantity unitSize(std::string_view unit);

}  // namespace ridgepoint
