#pragma once

#include "labs/sim/machine/code.h"

#include <cmath>
#include <limits>

namespace ridgepoint::sim {

// Whatever NaN goes into an f32 operation, this one comes out. f64 keeps its payload.
template <class Float>
[[nodiscard]] Float canonical(Float value) {
    if constexpr (sizeof(Float) == 4) return std::isnan(value) ? std::bit_cast<float>(0x7fffffffU) : value;
    return value;
}

// .ftz: a subnormal becomes a zero of its sign.
template <class Float>
[[nodiscard]] Float flushed(Float value, bool flush = true) {
    const Float least = flush ? std::numeric_limits<Float>::min() : 0;
    return std::abs(value) < least ? std::copysign(Float{0}, value) : value;
}

// .ftz and .sat, on a result.
template <class Float>
[[nodiscard]] Float finished(Modifiers modifiers, Float value) {
    value = flushed(canonical(value), modifiers.flush);
    const Float clamped = value > 0 ? std::min<Float>(value, 1) : 0;
    return modifiers.saturate ? clamped : value;
}

// Whoever sets the processor's rounding mode to other than the nearest must set it back.
void setHostRounding(Rounding rounding);
// Makes the instruction's handler run under the processor's own rounding mode, if it asks for other than the nearest.
void applyRounding(Instruction& instruction);

}  // namespace ridgepoint::sim
