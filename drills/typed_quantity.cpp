#include "drills/typed_quantity.h"

#include "base/error.h"
#include "base/text.h"
#include "drills/language/expression.h"
#include "drills/language/tokens.h"
#include "drills/language/units.h"

#include <algorithm>
#include <cmath>

namespace ridgepoint {
namespace {

bool hasUnit(const std::vector<Token>& tokens, Unit::Kind kind) {
    for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
        const auto unit = unitNamed(tokens[at].text);
        if (unit && unit->kind == kind && !tokens[at + 1].is("(")) return true;
    }
    return false;
}

bool isMeasure(const Token& token) {
    const auto unit = unitNamed(token.text);
    return unit && unit->kind == Unit::Kind::Measure;
}

// "70B * 2" is a size whether B is billion or bytes. "20M * 32B" is too large for anything but bytes.
bool hasDoubtfulB(const std::vector<Token>& tokens, const Quantity& asBytes) {
    constexpr double mostBillions = 50'000;
    const auto glued = std::ranges::find_if(tokens, &Token::isGluedB);
    if (glued == tokens.end() || std::ranges::count_if(tokens, isMeasure) != 1 || asBytes.value > mostBillions)
        return false;
    return std::any_of(glued, tokens.end(), [](const Token& token) { return token.kind == Token::Kind::Number; }) ||
           glued != tokens.begin() + 1;
}

// In "2 * 70B", asked for in TFLOP, no unit was typed.
bool hasOnlyBillions(const std::vector<Token>& tokens, Dimension wanted) {
    return wanted.bytes == 0 && std::ranges::any_of(tokens, &Token::isGluedB) &&
           std::ranges::all_of(tokens, [](const Token& token) { return token.isGluedB() || !isMeasure(token); });
}

// A price asked for in plain dollars is that of a million tokens already: "$8 per million tokens" repeats the question.
std::string_view withoutPerMillion(std::string_view typed) {
    const std::string lower = lowercase(typed);
    for (const std::string_view per : {"/", " per", " a "}) {
        const std::size_t at = lower.rfind(per);
        if (at == std::string::npos) continue;
        std::string rest = replaced(lower.substr(at + per.size()), " ", "");
        for (const std::string_view word : {"output", "input", "tokens", "token", "toks", "tok"})
            rest = replaced(rest, word, "");
        for (const std::string_view million : {"m", "1m", "million", "1million"})
            if (rest == million) return typed.substr(0, at);
    }
    return typed;
}

// Of "2*64 = 128 KiB" the user's own result counts, and of "2*64 =" the sum.
std::string_view withoutWorking(std::string_view typed) {
    const std::size_t at = typed.rfind('=');
    if (at == std::string_view::npos || at == 0 || typed.find_first_of("<>!=", at - 1) == at - 1) return typed;
    const std::string_view result = trimmed(typed.substr(at + 1));
    return result.empty() ? typed.substr(0, at) : result;
}

std::vector<Dialect> dialectsLikeliestFirst() {
    std::vector<Dialect> dialects;
    for (const bool coversAll : {false, true})
        for (const bool billion : {false, true})
            for (const bool otherWay : {false, true}) dialects.push_back({billion, otherWay, coversAll});
    return dialects;
}

Quantity readingOfKind(std::string_view typed, Dimension wanted) {
    for (const Dialect dialect : dialectsLikeliestFirst()) {
        try {
            const Quantity value = evaluate(typed, {}, dialect);
            if (value.dimension == wanted) return value;
        } catch (const Error&) {
            continue;  // the plainest reading's error is the one to show
        }
    }
    return evaluate(typed, {});
}

}  // namespace

TypedQuantity readQuantity(std::string_view typed, std::string_view boxUnit) {
    constexpr std::string_view times = "×";
    const Quantity box = unitSize(boxUnit);
    typed = withoutWorking(typed);
    if (box.isPlainNumber() && typed.ends_with(times)) typed.remove_suffix(times.size());
    if (box.dimension == Dimension{.dollars = 1} && box.value >= unitSize("cent").value)
        typed = withoutPerMillion(typed);
    // Beside a box in millions or billions, "37 B" is no size.
    if (box.isPlainNumber() && box.value >= 1e6 && typed.ends_with(" B"))
        return readQuantity(fmt::format("{} billion", typed.substr(0, typed.size() - 2)), boxUnit);
    const std::vector<Token> tokens = tokenize(typed);
    const bool inBillions = hasOnlyBillions(tokens, box.dimension);
    if (hasUnit(tokens, Unit::Kind::Measure) && !inBillions) {
        const Quantity value = readingOfKind(typed, box.dimension);
        if (box.dimension.bytes != 0 && box.value != 1 && hasDoubtfulB(tokens, value))
            throw badInput("B may be billion or bytes here; write out \"billion\" or \"bytes\"");
        return {value};
    }

    const Quantity number = evaluate(typed, {}, {.gluedBIsBillion = inBillions});
    if (box.value != 1 && (inBillions || hasUnit(tokens, Unit::Kind::Multiplier))) {
        if (box.isPlainNumber()) return {number};
        throw badInput("with k, M, G or T it needs its unit too, such as {}", boxUnit);
    }
    const Quantity value = number * box;
    if (!std::isfinite(value.value)) throw badInput("it is out of range");
    return {value, true};
}

}  // namespace ridgepoint
