#pragma once

#include "drills/answer.h"
#include "drills/language/expression.h"

#include <array>
#include <cmath>

namespace ridgepoint::test {

constexpr std::array boxUnits{"", "GB", "USD", "FLOP/B", "tokens/s", "%", "billion"};

// Takes any text as an answer typed beside `unit`. Returns what did not hold, or nothing.
inline std::string faultInReading(std::string_view typed, const char* unit) {
    AnswerKey key{unitSize(unit), unit, 0.05};
    const Reading reading = readAnswer(typed, key);
    if (reading.text.empty()) return "no reading is shown";
    if (!reading.value) return "";
    if (!std::isfinite(reading.value->value)) return "read as no number";
    if (judge(typed, key).expected.empty()) return "no answer is shown";

    // A chain makes the user's number the next answer, so any number of a sane size must do as one.
    const double size = std::abs(reading.value->value);
    if (reading.value->dimension != key.value.dimension || size < 1e-100 || size > 1e100) return "";
    key.value = *reading.value;
    return judge(expectedText(key), key).verdict == Verdict::Right ? "" : "its own answer is not right";
}

}  // namespace ridgepoint::test
