#include "drills/calculators/scratch_line.h"

#include "base/text.h"
#include "drills/calculators/hardware.h"
#include "drills/language/quantity_text.h"
#include "drills/language/tokens.h"
#include "drills/language/typed_text.h"
#include "drills/language/units.h"

#include <algorithm>
#include <set>

namespace ridgepoint {
namespace {

constexpr int shownDigits = 6;

std::vector<const FactSheet*> allSheets(const Facts& facts) {
    std::vector<const FactSheet*> sheets;
    for (const auto* kind : {&facts.gpus, &facts.models, &facts.formats, &facts.measurements})
        for (const FactSheet& sheet : *kind) sheets.push_back(&sheet);
    return sheets;
}

std::string asName(const std::string& text) { return replaced(replaced(lowercase(text), "-", "_"), ".", "_"); }

// Nobody means square bytes or byte-seconds: in "70B * 2 bytes" the first B is billion.
bool isBillionMeant(std::string_view expression, const Facts& facts) {
    try {
        const Dimension kind = evaluate(expression, {&facts}).dimension;
        return std::abs(kind.bytes) > 1 || kind.bytes * kind.seconds > 0 || kind.bytes * kind.flops > 0;
    } catch (const Error&) {
        std::ignore = evaluate(expression, {&facts}, {.gluedBIsBillion = true});  // throws if neither reading works
        return true;
    }
}

// A unit binds to its number, as "16 GB / 2 B" needs. But "1/2 GB" alone is half a gigabyte, and no count per byte.
std::optional<std::string> fractionOfSize(std::string_view expression) {
    const std::vector<Token> tokens = tokenize(expression);
    const auto isWhole = [](const Token& token) { return parseNumber<unsigned>(token.text).has_value(); };
    if (tokens.size() != 5 || !isWhole(tokens[0]) || !tokens[1].is("/") || !isWhole(tokens[2])) return std::nullopt;
    const auto unit = unitNamed(tokens[3].text);
    const bool isSize = unit && unit->size.dimension == inBytes(1).dimension && !tokens[3].isGluedB();
    if (!isSize || tokens[0].number >= tokens[2].number) return std::nullopt;
    return fmt::format("({}/{}) {}", tokens[0].text, tokens[2].text, tokens[3].text);
}

std::string unambiguous(std::string_view expression, const Facts& facts) {
    if (const auto bracketed = fractionOfSize(expression)) return *bracketed;
    const bool hasBillions = isBillionMeant(expression, facts);
    return withNames(asciiMath(trimmed(expression)), [&](const std::string& word) {
        const std::string digits = word.substr(0, word.size() - 1);
        return hasBillions && word.ends_with('B') && parseNumber<double>(digits) ? digits + " billion" : word;
    });
}

// The figure of every sheet that has one like it.
std::vector<double> peersOf(const Facts& facts, const std::string& figure, Dimension dimension) {
    std::set<double> values;
    for (const FactSheet* sheet : allSheets(facts))
        if (const auto found = sheet->figures.find(figure);
            found != sheet->figures.end() && found->second.dimension == dimension && found->second.value != 0)
            values.insert(found->second.value);
    return {values.begin(), values.end()};
}

Report worked(const Facts& facts, std::string_view expression, std::string_view unit) {
    Report report{.heading = unambiguous(expression, facts)};
    DrillRecipe drill{.topic = "roofline",
                      .title = "Your case: " + report.heading,
                      .answer = "result",
                      .tolerance = 0.05,
                      .slips = {{"2 * answer", "This is twice the result: look for a factor of 2 too many."},
                                {"answer / 2", "This is half the result: look for a lost factor of 2."}}};
    std::map<const FactSheet*, std::vector<std::string>> used;
    const std::string formula = withNames(report.heading, [&](const std::string& name) {
        const std::size_t dot = name.find('.');
        const FactSheet* sheet = dot == std::string::npos ? nullptr : facts.sheet(name.substr(0, dot));
        const std::string figure = name.substr(dot + 1);
        if (sheet == nullptr || !sheet->figures.contains(figure)) return name;
        drill.sheet.give(name, sheet->figure(figure));
        drill.draws[name] = peersOf(facts, figure, sheet->figure(figure).dimension);
        if (drill.draws[name].empty()) drill.draws.erase(name);
        if (std::ranges::count(used[sheet], figure) == 0) used[sheet].push_back(figure);
        return name;
    });
    drill.sheet.derive("result", "Result", formula);
    drill.prompt = "Work out " + drill.sheet.spelt(formula, asField) + ".";

    const Quantity& result = drill.sheet["result"];
    const std::string text = unit.empty() ? quantityText(result, shownDigits) : quantityText(result, unit, shownDigits);
    report.figures = {{"value", result.value / unitSize(unit).value, "Result", text},
                      {"unit", unit.empty() ? baseUnit(result.dimension) : std::string(unit)},
                      {"text", text}};
    report.working = drill.sheet.working();
    report.working.back().result = text;
    for (const FactSheet* sheet : allSheets(facts))
        if (used.contains(sheet)) report.sources.push_back(sourceOf(*sheet, used[sheet]));
    report.drill = std::move(drill);
    return report;
}

}  // namespace

Report scratchReport(const Facts& facts, std::string_view expression, std::string_view unit) {
    try {
        return worked(facts, expression, trimmed(unit));
    } catch (const Error& cause) {
        throw badInput("Cannot work this out: {}.", cause.what());
    }
}

std::vector<NamedFact> factsMatching(const Facts& facts, std::string_view words) {
    const std::vector<std::string> wanted = split(replaced(std::string(words), ".", " "), ' ');
    std::vector<NamedFact> found;
    for (const FactSheet* sheet : allSheets(facts))
        for (const auto& [figure, value] : sheet->figures) {
            const std::string name = asName(sheet->id) + "." + figure;
            const std::string known =
                fmt::format("{} {} {}", name, asName(sheet->name), asName(joined(sheet->aliases, " ")));
            const auto isIn = [&known](const std::string& word) {
                return known.find(asName(word)) != std::string::npos;
            };
            if (std::ranges::all_of(wanted, isIn))
                found.push_back({name, value, figureText(*sheet, figure), sheet->source});
        }
    return found;
}

}  // namespace ridgepoint
