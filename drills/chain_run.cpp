#include "drills/chain_run.h"

#include "base/text.h"
#include "drills/drill_parts.h"
#include "drills/language/quantity_text.h"
#include "drills/language/template_text.h"
#include "drills/language/tokens.h"

#include <algorithm>

namespace ridgepoint {
namespace {

Scope solvedScope(const Chain& chain, const Facts& facts, std::uint64_t seed) {
    return drawScope(chain.scenario, facts, seed, [&](Scope& scope) {
        for (const Drill& step : chain.steps) scope.values[step.id] = evaluateAt(step.answer, scope);
    });
}

// Without the answers, so that a text which would give away a later one is an error.
Scope givensOf(Scope solved, const Chain& chain) {
    for (const Drill& step : chain.steps) solved.values.erase(step.id);
    return solved;
}

}  // namespace

ChainRun::ChainRun(const Chain& chain, const Facts& facts, std::uint64_t seed)
    : m_chain(&chain), m_seed(seed), m_true(solvedScope(chain, facts, seed)), m_own(givensOf(m_true, chain)),
      m_scenario(filled(chain.scenario.prompt, m_own)), m_current(posed(m_own)) {}

std::string ChainRun::id() const { return fmt::format("{}@{}", m_chain->id, m_seed); }

int ChainRun::rightCount() const {
    const auto isRight = [](const ChainAnswer& one) { return one.judgement.verdict == Verdict::Right; };
    return static_cast<int>(std::ranges::count_if(m_answered, isRight));
}

const Drill& ChainRun::step() const {
    if (isOver()) throw badInput("This chain has {} steps, and all are answered.", m_chain->steps.size());
    return m_chain->steps[m_answered.size()];
}

Problem ChainRun::posed(Scope scope) const {
    scope.values["answer"] = evaluateAt(step().answer, scope);
    return posedProblem(step(), scope, m_seed);
}

// Empty where they lead nowhere: to a division by zero, say, or to no room at all.
std::optional<Problem> ChainRun::posedFromOwnNumbers() const {
    try {
        Problem problem = posed(m_own);
        if (problem.key.value.value > 0 || m_true.values.at(step().id).value <= 0) return problem;
        return std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

// "280 GB (Weights)", for each earlier answer that this step takes and that is not the true one.
std::string ChainRun::ownNumbersText() const {
    const std::vector<Token> tokens = tokenize(step().answer.text);
    std::vector<std::string> numbers;
    for (const Drill& earlier : m_chain->steps) {
        if (std::ranges::count(tokens, earlier.id, &Token::text) == 0) continue;
        const std::string own = quantityText(m_own.values.at(earlier.id), earlier.unit.text);
        if (own != quantityText(m_true.values.at(earlier.id), earlier.unit.text))
            numbers.push_back(fmt::format("{} ({})", own, earlier.title));
    }
    return joined(numbers, " and ");
}

void ChainRun::pose() {
    m_carried.clear();
    if (std::optional<Problem> problem = posedFromOwnNumbers()) {
        m_current = std::move(*problem);
        if (const std::string numbers = ownNumbersText(); !numbers.empty())
            m_carried = fmt::format("This step is judged against what follows from your own {}.", numbers);
        return;
    }
    std::vector<std::string> numbers;
    for (std::size_t index = 0; index < m_answered.size(); ++index) {
        const Drill& earlier = m_chain->steps[index];
        m_own.values[earlier.id] = m_true.values.at(earlier.id);
        numbers.push_back(
            fmt::format("{} ({})", quantityText(m_true.values.at(earlier.id), earlier.unit.text), earlier.title));
    }
    m_current = posed(m_own);
    m_carried =
        fmt::format("Your numbers leave this step no answer, so go on from the true ones: {}.", joined(numbers, ", "));
}

Judgement ChainRun::answer(std::string_view typed) {
    const Quantity trueValue = m_true.values.at(step().id);
    Judgement judgement = judge(typed, m_current.key);
    const std::optional<Quantity> given = readAnswer(typed, m_current.key).value;
    if (judgement.verdict == Verdict::Unreadable || !given) return judgement;

    const bool isOfItsKind = given->dimension == trueValue.dimension;
    const bool isTrue = isOfItsKind && m_current.key.isClose(given->value, trueValue.value);
    if (judgement.verdict == Verdict::Wrong && isTrue) {
        // Someone who has seen the earlier slip may well go on from the true figure.
        m_current = posed(m_true);
        m_carried = "You went on from the true figures, and this step is judged against those.";
        judgement = judge(typed, m_current.key);
    } else if (!m_current.key.isClose(m_current.key.value.value, trueValue.value)) {
        m_carried += fmt::format("{}The true figures give {}.", m_carried.empty() ? "" : " ",
                                 quantityText(trueValue, m_current.key.unit));
    }
    moveOn(typed, judgement, isOfItsKind ? *given : m_current.key.value);
    return judgement;
}

Judgement ChainRun::giveUp() {
    Judgement judgement{.verdict = Verdict::Wrong, .expected = expectedText(m_current.key)};
    moveOn("", judgement, m_current.key.value);
    return judgement;
}

void ChainRun::moveOn(std::string_view typed, const Judgement& judgement, const Quantity& value) {
    m_own.values[step().id] = value;
    m_answered.push_back({step().title, m_current, std::string(typed), judgement, m_carried});
    if (!isOver()) pose();
}

}  // namespace ridgepoint
