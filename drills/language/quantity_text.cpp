#include "drills/language/quantity_text.h"

#include "base/error.h"
#include "base/text.h"
#include "drills/language/expression.h"
#include "drills/language/functions.h"

#include <algorithm>
#include <cmath>

namespace ridgepoint {
namespace {

// A figure such as 494.5 or 0.53125 is shown whole: rounding it would look like another figure.
constexpr int mostDigitsShownWhole = 5;

double rounded(double value, int digits) {
    return parseNumber<double>(fmt::format("{:.{}e}", value, digits - 1)).value_or(value);
}

bool isExactIn(double value, int digits) { return nearlyEqual(value, rounded(value, digits)); }

// The largest of `units`, which rise in size, that leaves at least 1.
std::string largestFitting(double value, const std::vector<std::string>& units) {
    const auto fits = [&](const std::string& unit) { return rounded(std::abs(value) / unitSize(unit).value, 3) >= 1; };
    const auto found = std::find_if(units.rbegin(), units.rend(), fits);
    return found == units.rend() ? units.front() : *found;
}

std::string decimalUnit(double value, const std::string& base) {
    return largestFitting(value, {base, "k" + base, "M" + base, "G" + base, "T" + base, "P" + base, "E" + base});
}

std::string sizeUnit(double bytes) {
    std::string decimal = decimalUnit(bytes, "B");
    std::string binary = largestFitting(bytes, {"B", "KiB", "MiB", "GiB", "TiB"});
    if (!isExactIn(bytes, 3) && isExactIn(bytes / unitSize(binary).value, 4)) return binary;
    return std::abs(bytes) < 10000 ? "B" : decimal;
}

std::string suitableUnit(const Quantity& quantity) {
    std::string base = baseUnit(quantity.dimension);
    if (quantity.value == 0) return base;
    if (base == "B") return sizeUnit(quantity.value);
    if (base == "B/s" || base == "FLOP" || base == "FLOP/s") return decimalUnit(quantity.value, base);
    if (base != "s") return base;
    return largestFitting(quantity.value, {"ns", "µs", "ms", "s", "h", "days"});
}

std::string withUnit(const std::string& number, std::string_view unit) {
    const bool touches = unit.empty() || unit == "%" || unit == "x" || unit.starts_with('/');
    return fmt::format("{}{}{}", number, touches ? "" : " ", unit);
}

}  // namespace

std::string numberText(double value, int digits) {
    const double size = std::abs(value);
    if (size == 0) return "0";
    if (!(size >= 1e-4 && size < 1e15)) return replaced(fmt::format("{:.{}g}", value, digits), "e+", "e");

    if (isExactIn(value, mostDigitsShownWhole)) digits = std::max(digits, mostDigitsShownWhole);
    const int decimals = std::max(0, digits - 1 - static_cast<int>(std::floor(std::log10(size))));
    const auto parts = split(fmt::format("{:.{}f}", size, decimals), '.');
    std::string fraction = decimals == 0 ? "" : parts[1];
    fraction.erase(fraction.find_last_not_of('0') + 1);
    return fmt::format("{}{}{}{}", value < 0 ? "-" : "", withThousands(parseNumber<std::int64_t>(parts[0]).value_or(0)),
                       fraction.empty() ? "" : ".", fraction);
}

std::string quantityText(const Quantity& quantity, int digits) {
    const std::string unit = suitableUnit(quantity);
    const double size = unit == baseUnit(quantity.dimension) ? 1 : unitSize(unit).value;
    return withUnit(numberText(quantity.value / size, digits), unit);
}

std::string quantityText(const Quantity& quantity, std::string_view unit, int digits) {
    const Quantity size = unitSize(unit);
    if (size.dimension != quantity.dimension)
        throw badInput("unit mismatch: {} cannot be shown in \"{}\", which is {}", kindOf(quantity.dimension), unit,
                       kindOf(size.dimension));
    return withUnit(numberText(quantity.value / size.value, digits), trimmed(unit));
}

}  // namespace ridgepoint
