#include "drills/language/functions.h"

#include "base/error.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>

namespace ridgepoint {
namespace {

// So that ceil(0.1 * 30) is 3.
double snapped(double value) { return nearlyEqual(value, std::round(value)) ? std::round(value) : value; }

std::int64_t wholeNumber(const Quantity& quantity) {
    const double value = snapped(quantity.value);
    if (value != std::round(value) || std::abs(value) > 0x1p53) throw badInput("gcd needs whole numbers");
    return static_cast<std::int64_t>(value);
}

Quantity ofOne(std::string_view name, const Quantity& only) {
    if (name == "abs") return {std::abs(only.value), only.dimension};
    if (name == "sqrt") return power(only, {0.5});
    if (!only.isPlainNumber())
        throw badInput("unit mismatch: {} needs a plain number, not {}", name, kindOf(only.dimension));
    if (name == "ceil") return {std::ceil(snapped(only.value))};
    if (name == "floor") return {std::floor(snapped(only.value))};
    return {name == "round" ? std::round(only.value) : std::log2(only.value)};
}

Quantity ofTwo(std::string_view name, const Quantity& left, const Quantity& right) {
    requireSameKind(left, right);
    if (name == "min") return {std::min(left.value, right.value), left.dimension};
    if (name == "max") return {std::max(left.value, right.value), left.dimension};
    if (name == "gcd") return {static_cast<double>(std::gcd(wholeNumber(left), wholeNumber(right))), left.dimension};
    return left - right * ofOne("floor", left / right);
}

bool isAmong(std::string_view name, std::initializer_list<std::string_view> names) {
    return std::ranges::find(names, name) != names.end();
}

}  // namespace

bool nearlyEqual(double left, double right) {
    return std::abs(left - right) <= 1e-13 * std::max(std::abs(left), std::abs(right));
}

Quantity callFunction(std::string_view name, const std::vector<Quantity>& arguments) {
    if (isAmong(name, {"abs", "sqrt", "ceil", "floor", "round", "log2"})) {
        if (arguments.size() != 1) throw badInput("{} takes one argument", name);
        return ofOne(name, arguments.front());
    }
    if (!isAmong(name, {"min", "max", "gcd", "mod"})) throw badInput("there is no function \"{}\"", name);
    if (arguments.size() < 2 || (name == "mod" && arguments.size() > 2)) throw badInput("{} takes two arguments", name);
    return std::accumulate(arguments.begin() + 1, arguments.end(), arguments.front(),
                           [&](const Quantity& left, const Quantity& right) { return ofTwo(name, left, right); });
}

}  // namespace ridgepoint
