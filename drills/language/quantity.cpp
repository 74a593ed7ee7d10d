#include "drills/language/quantity.h"

#include "base/error.h"
#include "base/text.h"

#include <array>
#include <cmath>

namespace ridgepoint {
namespace {

struct Axis {
    int Dimension::* power;
    const char* symbol;
};

constexpr std::array<Axis, 4> axes{
    {{&Dimension::dollars, "USD"}, {&Dimension::flops, "FLOP"}, {&Dimension::bytes, "B"}, {&Dimension::seconds, "s"}}};
constexpr int highestPower = 64;

Dimension combined(Dimension left, Dimension right, int sign) {
    for (const Axis& axis : axes) {
        left.*axis.power += sign * right.*axis.power;
        if (std::abs(left.*axis.power) > highestPower)
            throw badInput("it raises {} past the power {}", axis.symbol, highestPower);
    }
    return left;
}

}  // namespace

Quantity operator*(const Quantity& left, const Quantity& right) {
    return {left.value * right.value, combined(left.dimension, right.dimension, 1)};
}

Quantity operator/(const Quantity& left, const Quantity& right) {
    if (right.value == 0) throw badInput("it divides by zero");
    return {left.value / right.value, combined(left.dimension, right.dimension, -1)};
}

Quantity operator+(const Quantity& left, const Quantity& right) {
    requireSameKind(left, right);
    return {left.value + right.value, left.dimension};
}

Quantity operator-(const Quantity& left, const Quantity& right) {
    return left + Quantity{-right.value, right.dimension};
}

Quantity power(const Quantity& base, const Quantity& exponent) {
    if (!exponent.isPlainNumber()) throw badInput("an exponent cannot be {}", kindOf(exponent.dimension));
    Quantity result{std::pow(base.value, exponent.value)};
    for (const Axis& axis : axes) {
        const double raised = base.dimension.*axis.power * exponent.value;
        if (raised != std::round(raised) || std::abs(raised) > highestPower)
            throw badInput("{} cannot be raised to the power {}", kindOf(base.dimension), exponent.value);
        result.dimension.*axis.power = static_cast<int>(raised);
    }
    return result;
}

void requireSameKind(const Quantity& left, const Quantity& right) {
    if (left.dimension != right.dimension)
        throw badInput("unit mismatch: {} against {}", kindOf(left.dimension), kindOf(right.dimension));
}

std::string baseUnit(Dimension dimension) {
    std::vector<std::string> above;
    std::string below;
    for (const Axis& axis : axes) {
        const int exponent = dimension.*axis.power;
        const std::string factor =
            std::abs(exponent) == 1 ? axis.symbol : fmt::format("{}^{}", axis.symbol, std::abs(exponent));
        if (exponent > 0) above.push_back(factor);
        if (exponent < 0) below += "/" + factor;
    }
    return joined(above, " ") + below;
}

std::string kindOf(Dimension dimension) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 9> kinds{{{"", "a plain number"},
                                                                                  {"B", "a size"},
                                                                                  {"s", "a time"},
                                                                                  {"/s", "a rate"},
                                                                                  {"B/s", "a bandwidth"},
                                                                                  {"FLOP", "a count of FLOPs"},
                                                                                  {"FLOP/s", "a compute rate"},
                                                                                  {"FLOP/B", "an intensity"},
                                                                                  {"USD", "a cost"}}};
    const std::string unit = baseUnit(dimension);
    for (const auto& [symbol, kind] : kinds)
        if (symbol == unit) return std::string(kind);
    return "a quantity in " + unit;
}

}  // namespace ridgepoint
