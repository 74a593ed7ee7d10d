#include "drills/answer.h"

#include "drills/language/expression.h"
#include "drills/language/quantity_text.h"
#include "drills/typed_quantity.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace ridgepoint {
namespace {

constexpr int readingDigits = 6;
constexpr double prefixCloseness = 0.004;  // far less than the 2.4% between kB and KiB

std::string readingText(const Quantity& value, const AnswerKey& key) {
    std::string natural = quantityText(value, readingDigits);
    if (value.dimension != key.value.dimension) return natural;
    const std::string boxed = quantityText(value, key.unit, readingDigits);
    const auto numberIn = [](const std::string& text) { return text.substr(0, text.find_first_of(" /")); };
    return numberIn(boxed) == numberIn(natural) || value.isPlainNumber() ? boxed : boxed + " = " + natural;
}

std::string unreadableText(const Error& cause, const AnswerKey& key) {
    const std::string space = key.unit.empty() ? "" : " ";
    return fmt::format("Cannot read this: {}. Type a number or an expression, such as 128{}{} or 2*64.", cause.what(),
                       space, key.unit);
}

// Names the pair of prefixes whose gap is the gap between the typed size and the right one.
std::string prefixRemark(double ratio, const AnswerKey& key) {
    constexpr std::array pairs{"kB is 1,000 B and KiB is 1,024 B", "MB is 10^6 B and MiB is 2^20 B",
                               "GB is 10^9 B and GiB is 2^30 B", "TB is 10^12 B and TiB is 2^40 B"};
    if (key.value.dimension.bytes != 1) return "";
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        const auto steps = static_cast<double>(index + 1);
        const double gap = std::pow(1.024, steps);
        const bool isOfThatSize = std::abs(std::log10(key.value.value) / 3 - steps - 0.25) < 0.8;
        if (isOfThatSize && std::abs(std::max(ratio, 1 / ratio) / gap - 1) < prefixCloseness)
            return fmt::format("{}, {:.1f}% more.", pairs.at(index), (gap - 1) * 100);
    }
    return "";
}

std::string generalSlip(double given, const AnswerKey& key) {
    const double right = key.value.value;
    if (!(given / right > 0) || right == 0) return "";
    if (key.value.dimension.bytes != 0 && (key.isClose(given * 8, right) || key.isClose(given / 8, right)))
        return "A factor of 8: bits for bytes? A byte is 8 bits, and Gb is not GB.";
    if (const std::string remark = prefixRemark(given / right, key); !remark.empty())
        return "Decimal for binary prefixes: " + remark;
    for (const char* binary : {"KiB", "MiB", "GiB"})
        if (key.unit == "B" && std::abs(given * unitSize(binary).value / right - 1) < prefixCloseness)
            return fmt::format("This is the number of {0}. Type {0} after it.", binary);
    const double tens = std::round(std::log10(given / right));
    if (key.isClose(given / std::pow(10, tens), right))
        return fmt::format("The digits are right, but a power of ten is not: {} times too {}.",
                           numberText(std::pow(10, std::abs(tens))), tens > 0 ? "high" : "low");
    return "";
}

std::string mistakeIn(double given, const AnswerKey& key) {
    const AnswerKey::Slip* nearest = nullptr;
    const auto distance = [&](const AnswerKey::Slip& slip) { return std::abs(slip.value.value - given); };
    for (const AnswerKey::Slip& slip : key.slips)
        if (key.isClose(given, slip.value.value) && (nearest == nullptr || distance(slip) < distance(*nearest)))
            nearest = &slip;
    return nearest != nullptr ? nearest->says : generalSlip(given, key);
}

// "16e9 / 3.35e12" beside "ms" is a unit left out, and no lapse of memory.
bool isRightInBaseUnits(std::string_view typed, const AnswerKey& key) {
    const TypedQuantity read = readQuantity(typed, key.unit);
    return read.wasBare && key.isClose(read.value.value / unitSize(key.unit).value, key.value.value);
}

// A fraction beside "%", or a count beside "billion", has no unit to add.
std::string unitAdvice(const AnswerKey& key) {
    const Quantity box = unitSize(key.unit);
    if (!box.isPlainNumber()) return fmt::format("Give it in {}, or add its unit.", key.unit);
    return box.value < 1 ? fmt::format("Multiply a fraction by {}.", numberText(1 / box.value))
                         : fmt::format("Divide a plain count by {}.", numberText(box.value));
}

Judgement askForUnit(const AnswerKey& key) {
    return {.verdict = Verdict::Unreadable,
            .expected = expectedText(key),
            .mistake = fmt::format("A bare number is read in {}, and this one does not look it. {}", key.unit,
                                   unitAdvice(key))};
}

std::string distanceText(double ratio) {
    constexpr double negligible = 0.005;
    if (!std::isfinite(ratio) || ratio <= 0 || std::abs(ratio - 1) < negligible) return "";
    const char* side = ratio > 1 ? "high" : "low";
    const double factor = std::max(ratio, 1 / ratio);
    if (factor >= 100) return fmt::format("Far too {}.", side);
    if (factor >= 1.95) return fmt::format("{} times too {}.", numberText(factor, 2), side);
    return fmt::format("{:.1f}% {}.", std::abs(ratio - 1) * 100, side);
}

}  // namespace

Reading readAnswer(std::string_view typed, const AnswerKey& key) {
    try {
        const Quantity value = readQuantity(typed, key.unit).value;
        return {value, readingText(value, key)};
    } catch (const Error& cause) {
        return {std::nullopt, unreadableText(cause, key)};
    }
}

Judgement judge(std::string_view typed, const AnswerKey& key) {
    const Reading reading = readAnswer(typed, key);
    if (!reading.value) return {.verdict = Verdict::Unreadable, .expected = expectedText(key), .mistake = reading.text};

    Judgement judgement{Verdict::Wrong, reading.text, expectedText(key)};
    if (reading.value->dimension != key.value.dimension) {
        judgement.mistake = fmt::format("The wrong kind of quantity: this is {}, and the answer is {}.",
                                        kindOf(reading.value->dimension), kindOf(key.value.dimension));
        return judgement;
    }
    const double ratio = reading.value->value / key.value.value;
    judgement.note = distanceText(ratio);
    if (!key.isClose(reading.value->value, key.value.value)) {
        if (isRightInBaseUnits(typed, key)) return askForUnit(key);
        judgement.mistake = mistakeIn(reading.value->value, key);
        if (judgement.mistake.find(" times too ") != std::string::npos) judgement.note.clear();  // it is said already
        return judgement;
    }
    judgement.verdict = Verdict::Right;
    if (const std::string remark = prefixRemark(ratio, key); !remark.empty()) judgement.note += " " + remark;
    return judgement;
}

std::string expectedText(const AnswerKey& key) {
    constexpr int exactDigits = 12;
    const int digits = key.tolerance >= 0.01 ? 3 : exactDigits;
    return quantityText(key.value, key.unit, digits);
}

std::string toleranceText(const AnswerKey& key) {
    return key.tolerance == 0 ? "exact" : "within " + quantityText({key.tolerance}, "%");
}

std::string_view verdictName(Verdict verdict) {
    constexpr std::array names{"right", "wrong", "unreadable"};
    return names.at(static_cast<std::size_t>(verdict));
}

}  // namespace ridgepoint
