#include "drills/calculators/drill_recipe.h"

#include "base/text.h"
#include "drills/language/quantity_text.h"

#include <algorithm>

namespace ridgepoint {
namespace {

constexpr int secondsPerStep = 20;

std::string tomlString(std::string_view text) {
    std::string escaped;
    for (const char c : text) {
        if (c == '"' || c == '\\') escaped += '\\';
        escaped += static_cast<unsigned char>(c) < ' ' || c == '\x7F' ? ' ' : c;
    }
    return '"' + escaped + '"';
}

std::string tomlList(std::vector<std::string> texts, std::string_view separator) {
    for (std::string& text : texts) text = tomlString(text);
    return '[' + joined(texts, separator) + ']';
}

std::string literal(const Quantity& quantity) {
    return std::string(trimmed(fmt::format("{} {}", quantity.value, baseUnit(quantity.dimension))));
}

// The one in which the case's own answer reads well.
std::string unitOf(const Quantity& answer) {
    const std::string text = quantityText(answer);
    const std::size_t start = text.find_first_of(" /");
    return start == std::string::npos ? "" : std::string(trimmed(text.substr(start)));
}

std::vector<std::string> stepsOf(const DrillRecipe& recipe) {
    std::vector<std::string> steps;
    for (const Worksheet::Line& line : recipe.sheet.linesBehind(recipe.answer, recipe.prompt))
        if (!line.formula.empty())
            steps.push_back(line.title + ": " + recipe.sheet.spelt(line.formula, asField) + " = " + asField(line.name) +
                            ".");
    return steps;
}

std::string figureTables(const DrillRecipe& recipe) {
    std::string used = fmt::format("{} {} {}", recipe.answer, recipe.prompt, joined(recipe.conditions, " "));
    for (const DrillRecipe::Slip& slip : recipe.slips) used += fmt::format(" {} {}", slip.value, slip.says);
    std::string draws = "\n[draw]\n";
    std::string definitions = "\n[let]\n";
    for (const Worksheet::Line& line : recipe.sheet.linesBehind(used)) {
        const Quantity& own = recipe.sheet[line.name];
        const std::string key = line.name.find('.') == std::string::npos ? line.name : tomlString(line.name);
        const auto drawn = recipe.draws.find(line.name);
        if (drawn == recipe.draws.end()) {
            definitions +=
                fmt::format("{} = {}\n", key, tomlString(line.formula.empty() ? literal(own) : line.formula));
            continue;
        }
        std::vector<std::string> choices;
        for (const double value : drawn->second) choices.push_back(literal({value, own.dimension}));
        draws += fmt::format("{} = {}\n", key, tomlList(choices, ", "));
    }
    return draws + definitions;
}

}  // namespace

std::vector<double> countsAround(std::int64_t count) {
    const auto own = static_cast<double>(count);
    const std::int64_t half = count / 2;
    return {count > 1 ? static_cast<double>(half) : 8, own, 2 * own, 4 * own};
}

std::string drillFile(const DrillRecipe& recipe) {
    const std::vector<std::string> steps = stepsOf(recipe);
    std::string file = fmt::format(
        "# Made by a calculator. It is yours to edit or delete.\n"
        "topic = {}\ntitle = {}\nseconds = {}\nprompt = {}\nanswer = {}\nunit = {}\ntolerance = {}\nonly_if = {}\n"
        "steps = {}\n",
        tomlString(recipe.topic), tomlString(recipe.title), secondsPerStep * (std::ssize(steps) + 1),
        tomlString(recipe.prompt), tomlString(recipe.answer), tomlString(unitOf(recipe.sheet[recipe.answer])),
        recipe.tolerance, tomlList(recipe.conditions, ", "), tomlList(steps, ",\n         "));
    file += figureTables(recipe);
    for (const DrillRecipe::Slip& slip : recipe.slips)
        file += fmt::format("\n[[slips]]\nvalue = {}\nsays = {}\n", tomlString(slip.value), tomlString(slip.says));
    return file;
}

}  // namespace ridgepoint
