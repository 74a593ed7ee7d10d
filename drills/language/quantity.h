#pragma once

#include <string>

namespace ridgepoint {

// Powers of the base units. Tokens, parameters and other things that are counted have no dimension.
struct Dimension {
    int bytes = 0;
    int flops = 0;
    int seconds = 0;
    int dollars = 0;
    bool operator==(const Dimension&) const = default;
};

// The value is in base units: bytes, FLOP, seconds and dollars.
struct Quantity {
    double value = 0;
    Dimension dimension{};

    [[nodiscard]] bool isPlainNumber() const { return dimension == Dimension{}; }
};

[[nodiscard]] constexpr Quantity inBytes(double count) { return {count, {.bytes = 1}}; }
[[nodiscard]] constexpr Quantity inFlops(double count) { return {count, {.flops = 1}}; }
[[nodiscard]] constexpr Quantity inSeconds(double count) { return {count, {.seconds = 1}}; }

// These throw a bad-input error where the result has no meaning: a division by zero, bytes plus seconds.
[[nodiscard]] Quantity operator*(const Quantity& left, const Quantity& right);
[[nodiscard]] Quantity operator/(const Quantity& left, const Quantity& right);
[[nodiscard]] Quantity operator+(const Quantity& left, const Quantity& right);
[[nodiscard]] Quantity operator-(const Quantity& left, const Quantity& right);
[[nodiscard]] Quantity power(const Quantity& base, const Quantity& exponent);
void requireSameKind(const Quantity& left, const Quantity& right);

// "B/s", "FLOP/B"; empty for a plain number.
[[nodiscard]] std::string baseUnit(Dimension dimension);
// "a bandwidth", "a time", "a plain number".
[[nodiscard]] std::string kindOf(Dimension dimension);

}  // namespace ridgepoint
