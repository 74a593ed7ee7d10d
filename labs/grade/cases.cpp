#include "labs/grade/cases.h"

#include "base/names.h"
#include "base/text.h"
#include "drills/language/quantity_text.h"
#include "drills/language/template_text.h"

#include <algorithm>
#include <cmath>

namespace ridgepoint::labs {
namespace {

using Kind = Distribution::Kind;

constexpr double mostSimulatedElements = 1 << 24;
constexpr double mostTimedElements = 0x1p33;

std::vector<double> numbersOf(const TomlTable& table, std::string_view key, const Scope& scope) {
    std::vector<double> numbers;
    for (const PlacedText& expression : table.placedTexts(key)) numbers.push_back(evaluateAt(expression, scope).value);
    return numbers;
}

// Such as { uniform = [-1, 1], row_offsets = [0, 1000] }.
Distribution readDistribution(const TomlTable& table, const Scope& scope) {
    const auto& kinds = distributionNames;
    table.allowOnly({kinds[0], kinds[1], kinds[2], kinds[3], kinds[4], kinds[5], kinds[6], "row_offsets"});
    const auto isGiven = [&](std::string_view kind) { return table.has(kind); };
    if (std::ranges::count_if(kinds, isGiven) != 1)
        throw ContentError(table.place(), "values need exactly one of: " + joined({kinds.begin(), kinds.end()}, ", "));
    const auto* name = std::ranges::find_if(kinds, isGiven);
    Distribution values{.kind = static_cast<Kind>(name - kinds.begin()),
                        .rowOffsets = numbersOf(table, "row_offsets", scope)};
    if (values.kind == Kind::Permutation) return values;
    values.numbers = numbersOf(table, *name, scope);
    if (values.kind == Kind::List ? values.numbers.empty() : values.numbers.size() != 2)
        throw ContentError(table.place(*name), fmt::format("\"{}\" has the wrong count of numbers", *name));
    if (values.kind == Kind::NonzeroIntegers && !(values.numbers[0] < 0 && values.numbers[1] > 0))
        throw ContentError(table.place(*name), "\"nonzero_integers\" must run from below 0 to above it");
    return values;
}

std::vector<std::int64_t> readShape(const TomlTable& argument, const Scope& scope, double mostElements) {
    std::vector<std::int64_t> shape;
    double count = 1;
    for (const double size : numbersOf(argument, "shape", scope)) {
        count *= size;
        if (size < 1 || size != std::floor(size) || count > mostElements)
            throw ContentError(
                argument.place("shape"),
                fmt::format("a shape takes whole sizes from 1, and at most {} elements", numberText(mostElements)));
        shape.push_back(static_cast<std::int64_t>(size));
    }
    if (shape.empty()) throw ContentError(argument.place("shape"), "a buffer needs a \"shape\"");
    return shape;
}

CaseArgument readArgument(const TomlTable& table, const TomlTable& caseTable, const Scope& scope, double mostElements) {
    table.allowOnly({"name", "type", "role", "shape", "values"});
    CaseArgument argument{.name = table.text("name"),
                          .element = static_cast<Element>(table.choice("type", elementNames()))};
    if (!table.has("role") && !table.has("shape")) {
        argument.scalar = evaluateAt(table.placedText("name"), scope).value;
        return argument;
    }
    argument.role = static_cast<Role>(table.choice("role", {roleNames[0], roleNames[1], roleNames[2]}));
    argument.shape = readShape(table, scope, mostElements);
    if (argument.role == Role::Output) return argument;
    const bool isOwn = caseTable.has("values") && caseTable.table("values").has(argument.name);
    argument.values =
        readDistribution(isOwn ? caseTable.table("values").table(argument.name) : table.table("values"), scope);
    return argument;
}

void requireKnownInputs(const TomlTable& values, const std::vector<CaseArgument>& arguments) {
    for (const std::string& name : values.keys()) {
        const auto argument = std::ranges::find(arguments, name, &CaseArgument::name);
        if (argument == arguments.end() || argument->role == Role::Output || argument->role == Role::Scalar)
            throw ContentError(values.place(name), fmt::format("\"{}\" is not an input buffer", name));
    }
}

// `changed` stand in for the sizes of their names.
Case sizedBy(const TomlTable& sizes, const std::map<std::string, double>& changed = {}) {
    Case each;
    std::vector<std::string> parts;
    for (const std::string& name : sizes.keys()) {
        const double size =
            changed.contains(name) ? changed.at(name) : evaluateAt(sizes.placedText(name), scopeOf(each)).value;
        each.sizes[name] = size;
        parts.push_back(fmt::format("{} = {}", name, size));
    }
    each.name = joined(parts, ", ");
    return each;
}

Case readCase(const TomlTable& table, const std::vector<TomlTable>& arguments) {
    table.allowOnly({"sizes", "note", "values", "measured"});
    Case each = sizedBy(table.table("sizes"));
    each.measured = table.flag("measured", false);
    if (table.has("note")) each.name += (each.name.empty() ? "" : ", ") + table.text("note");
    const Scope scope = scopeOf(each);
    for (const TomlTable& argument : arguments)
        each.arguments.push_back(readArgument(argument, table, scope, mostSimulatedElements));
    if (table.has("values")) requireKnownInputs(table.table("values"), each.arguments);
    return each;
}

}  // namespace

Scope scopeOf(const Case& each) {
    Scope scope;
    for (const auto& [name, size] : each.sizes) scope.values[name] = {size};
    return scope;
}

Case readTimedCase(const TomlTable& lab, const std::map<std::string, double>& changed) {
    Case timed = sizedBy(lab.table("timed"), changed);
    for (const TomlTable& argument : lab.tables("arguments"))
        timed.arguments.push_back(readArgument(argument, lab, scopeOf(timed), mostTimedElements));
    return timed;
}

std::vector<Case> readCases(const TomlTable& lab) {
    std::vector<Case> cases;
    for (const TomlTable& table : lab.tables("cases")) cases.push_back(readCase(table, lab.tables("arguments")));
    if (std::ranges::none_of(cases, &Case::measured))
        throw ContentError(lab.place("cases"), "a lab needs a case with measured = true");
    if (std::ranges::none_of(cases[0].arguments, &CaseArgument::isChecked))
        throw ContentError(lab.place("arguments"), "a lab needs an output to check");
    return cases;
}

}  // namespace ridgepoint::labs
