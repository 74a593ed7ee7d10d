#include "drills/language/template_text.h"

#include "base/text.h"
#include "drills/language/quantity_text.h"

#include <algorithm>

namespace ridgepoint {
namespace {

std::string shown(std::string_view field, const Scope& scope) {
    const auto bar = field.find('|');
    const std::string_view expression = trimmed(field.substr(0, bar));
    if (bar != std::string_view::npos) return quantityText(evaluate(expression, scope), trimmed(field.substr(bar + 1)));
    const FactSheet* sheet = scope.values.contains(expression) ? nullptr : scope.sheet(expression);
    return sheet != nullptr ? sheet->name : quantityText(evaluate(expression, scope));
}

ContentError errorIn(std::string_view expression, const Place& place, const Error& cause) {
    return {place, fmt::format("in \"{}\": {}", trimmed(expression), cause.what())};
}

}  // namespace

std::string filled(const PlacedText& text, const Scope& scope) {
    const std::string_view source = text.text;
    const auto placeOf = [&](std::size_t offset) {
        return Place{text.place.file,
                     text.place.line + static_cast<int>(std::ranges::count(source.substr(0, offset), '\n'))};
    };
    std::string result;
    std::size_t at = 0;
    for (auto open = source.find("{{"); open != std::string_view::npos; open = source.find("{{", at)) {
        const auto close = source.find("}}", open);
        if (close == std::string_view::npos) throw ContentError(placeOf(open), "\"{{\" is never closed");
        const std::string_view field = source.substr(open + 2, close - open - 2);
        result += source.substr(at, open - at);
        try {
            result += shown(field, scope);
        } catch (const Error& cause) {
            throw errorIn(field, placeOf(open), cause);
        }
        at = close + 2;
    }
    result += source.substr(at);
    return std::string(trimmed(result));
}

Quantity evaluateAt(const PlacedText& expression, const Scope& scope) {
    try {
        return evaluate(expression.text, scope);
    } catch (const Error& cause) {
        throw errorIn(expression.text, expression.place, cause);
    }
}

}  // namespace ridgepoint
