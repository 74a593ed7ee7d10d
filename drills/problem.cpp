#include "drills/problem.h"

#include "drills/drill_parts.h"
#include "drills/language/template_text.h"
#include "drills/language/tokens.h"

#include <algorithm>
#include <cmath>
#include <random>

namespace ridgepoint {
namespace {

constexpr int mostDraws = 1000;

void drawVariables(const Drill& drill, std::mt19937_64& random, Scope& scope) {
    for (const Drill::Draw& draw : drill.draws) {
        // Not uniform_int_distribution, whose results differ between standard libraries.
        const PlacedText& choice = draw.choices[random() % draw.choices.size()];
        if (const FactSheet* sheet = scope.sheet(choice.text))
            scope.sheets[draw.name] = sheet;
        else
            scope.values[draw.name] = evaluateAt(choice, scope);
    }
    for (const Drill::Definition& definition : drill.definitions)
        scope.values[definition.name] = evaluateAt(definition.expression, scope);
}

void requireKindOfAnswer(const Quantity& answer, const Quantity& other, std::string_view what, const Place& place) {
    if (other.dimension == answer.dimension) return;
    throw ContentError(place, fmt::format("unit mismatch: the answer is {}, but {} is {}", kindOf(answer.dimension),
                                          what, kindOf(other.dimension)));
}

AnswerKey answerKey(const Drill& drill, const Scope& scope) {
    AnswerKey key{scope.values.at("answer"), drill.unit.text, drill.tolerance};
    const Quantity unit = evaluateAt({"1 " + key.unit, drill.unit.place}, {});
    requireKindOfAnswer(key.value, unit, "\"unit\"", key.unit.empty() ? drill.answer.place : drill.unit.place);
    for (const Drill::Slip& slip : drill.slips) {
        const Quantity value = evaluateAt(slip.value, scope);
        requireKindOfAnswer(key.value, value, "this slip", slip.value.place);
        if (!key.isClose(value.value, key.value.value)) key.slips.push_back({value, filled(slip.says, scope)});
    }
    return key;
}

// Those drawn, and those that the answer names.
std::vector<std::string> sourcesOf(const Drill& drill, const Scope& scope) {
    std::vector<std::string> sources;
    const auto add = [&](const FactSheet* sheet) {
        if (sheet == nullptr) return;
        const std::string source = sheet->name + ": " + sheet->source;
        if (std::ranges::count(sources, source) == 0) sources.push_back(source);
    };
    for (const auto& [variable, sheet] : scope.sheets) add(sheet);
    for (const Token& token : tokenize(drill.answer.text))
        if (const auto dot = token.text.find('.'); token.kind == Token::Kind::Word && dot != std::string::npos)
            add(scope.sheet(token.text.substr(0, dot)));
    return sources;
}

}  // namespace

bool AnswerKey::isClose(double given, double target) const {
    constexpr double roundingSlack = 1e-11;
    return std::abs(given - target) <= (tolerance + roundingSlack) * std::abs(target);
}

Scope drawScope(const Drill& drill, const Facts& facts, std::uint64_t seed, const std::function<void(Scope&)>& solve) {
    std::mt19937_64 random(seed);
    for (int attempt = 0; attempt < mostDraws; ++attempt) {
        Scope scope{&facts};
        drawVariables(drill, random, scope);
        solve(scope);
        const auto holds = [&](const PlacedText& condition) { return evaluateAt(condition, scope).value != 0; };
        if (std::ranges::all_of(drill.conditions, holds)) return scope;
    }
    throw ContentError(drill.conditions.front().place, fmt::format("none of {} draws meets \"only_if\"", mostDraws));
}

Problem posedProblem(const Drill& drill, const Scope& scope, std::uint64_t seed) {
    Problem problem{fmt::format("{}@{}", drill.id, seed), drill.id, filled(drill.prompt, scope),
                    answerKey(drill, scope)};
    for (const PlacedText& step : drill.steps) problem.steps.push_back(filled(step, scope));
    problem.sources = sourcesOf(drill, scope);
    return problem;
}

Problem drawProblem(const Drill& drill, const Facts& facts, std::uint64_t seed) {
    const auto solve = [&](Scope& scope) { scope.values["answer"] = evaluateAt(drill.answer, scope); };
    return posedProblem(drill, drawScope(drill, facts, seed, solve), seed);
}

}  // namespace ridgepoint
