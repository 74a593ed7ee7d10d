#pragma once

#include "drills/answer.h"
#include "drills/chain.h"
#include "drills/language/expression.h"

namespace ridgepoint {

struct ChainAnswer {
    std::string title;
    Problem problem;  // as it was judged: its key and its working follow from the user's earlier numbers
    std::string typed;  // empty where the user gave up
    Judgement judgement;
    std::string carried;  // which earlier numbers it was judged against; empty where that made no difference
};

// One draw of a chain, being answered. Each answer, right or wrong, is what the later steps build on, so that one
// slip costs one step. The chain and the facts must outlive it.
class ChainRun {
public:
    ChainRun(const Chain& chain, const Facts& facts, std::uint64_t seed);

    [[nodiscard]] const Chain& chain() const { return *m_chain; }
    // "CHAIN@SEED": enough to draw it again.
    [[nodiscard]] std::string id() const;
    [[nodiscard]] const std::string& scenario() const { return m_scenario; }
    [[nodiscard]] const std::vector<ChainAnswer>& answered() const { return m_answered; }
    [[nodiscard]] bool isOver() const { return m_answered.size() == m_chain->steps.size(); }
    [[nodiscard]] int rightCount() const;

    // The step to answer; the last one once the run is over.
    [[nodiscard]] const Problem& current() const { return m_current; }
    // Which of the user's numbers the current step builds on in place of the true ones; empty if that is all one.
    [[nodiscard]] const std::string& carried() const { return m_carried; }

    // Moves on to the next step, unless the text is unreadable. Both throw once the run is over.
    Judgement answer(std::string_view typed);
    // Counts as wrong, and carries the step's own answer forward.
    Judgement giveUp();

private:
    [[nodiscard]] const Drill& step() const;
    [[nodiscard]] Problem posed(Scope scope) const;
    [[nodiscard]] std::optional<Problem> posedFromOwnNumbers() const;
    [[nodiscard]] std::string ownNumbersText() const;
    void pose();
    void moveOn(std::string_view typed, const Judgement& judgement, const Quantity& value);

    const Chain* m_chain;
    std::uint64_t m_seed;
    Scope m_true;  // with the true answer of every step
    Scope m_own;  // with the user's, as far as they go
    std::string m_scenario;
    std::vector<ChainAnswer> m_answered;
    Problem m_current;
    std::string m_carried;
};

}  // namespace ridgepoint
