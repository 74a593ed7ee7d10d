#include "app/study/content.h"

#include "base/folders.h"
#include "drills/chain_run.h"
#include "drills/language/quantity_text.h"
#include "tests/support/catch.h"

#include <set>

using namespace ridgepoint;

namespace {

constexpr std::uint64_t draws = 60;

const Content& shipped() {
    static const Content content = loadContent({shippedDataFolder()});
    return content;
}

std::string slipText(const AnswerKey::Slip& slip, const AnswerKey& key) {
    return quantityText(slip.value, key.unit, 12);
}

// In the unit beside the box. Only a count of FLOP is large enough to need an exponent.
bool isSane(const AnswerKey& key) {
    const double number = key.value.value / unitSize(key.unit).value;
    if (number < 0) return key.unit.empty() && number >= -1000;  // a value in a tensor, never a size or a time
    return number == 0 || (number >= 1e-9 && number <= (key.unit == "FLOP" ? 1e28 : 1e15));
}

void checkProblem(const Problem& problem) {
    const AnswerKey& key = problem.key;
    CAPTURE(problem.id, problem.prompt, expectedText(key));
    CHECK(isSane(key));
    CHECK(judge(expectedText(key), key).verdict == Verdict::Right);
    for (const AnswerKey::Slip& slip : key.slips) {
        const Judgement judgement = judge(slipText(slip, key), key);
        // Two slips may give one number, and then either name will do.
        const auto isNamed = [&](const AnswerKey::Slip& one) { return one.says == judgement.mistake; };
        CAPTURE(slip.says, judgement.mistake);
        CHECK((judgement.verdict == Verdict::Wrong && std::ranges::any_of(key.slips, isNamed)));
    }
}

}  // namespace

TEST_CASE("Every shipped drill varies and has sane answers and names each of its slips") {
    for (const Drill& drill : shipped().curriculum.drills) {
        std::set<std::string> prompts;
        std::size_t mostSlips = 0;
        for (std::uint64_t seed = 0; seed < draws; ++seed) {
            const Problem problem = drawProblem(drill, shipped().facts, seed);
            checkProblem(problem);
            prompts.insert(problem.prompt);
            mostSlips = std::max(mostSlips, problem.key.slips.size());
        }
        CAPTURE(drill.id);
        CHECK(prompts.size() >= 5);
        CHECK(mostSlips >= 2);
    }
}

TEST_CASE("Every shipped chain varies and each step has a sane answer and names its slips") {
    REQUIRE_FALSE(shipped().curriculum.chains.empty());
    for (const Chain& chain : shipped().curriculum.chains) {
        CAPTURE(chain.id);
        std::set<std::string> scenarios;
        std::vector<std::size_t> mostSlips(chain.steps.size());
        for (std::uint64_t seed = 0; seed < draws; ++seed) {
            ChainRun run(chain, shipped().facts, seed);
            scenarios.insert(run.scenario());
            for (std::size_t& most : mostSlips) {
                checkProblem(run.current());
                CHECK(run.current().key.value.value > 0);
                most = std::max(most, run.current().key.slips.size());
                run.answer(expectedText(run.current().key));
            }
        }
        CHECK(scenarios.size() >= 12);
        CHECK(std::ranges::min(mostSlips) >= 2);
    }
}

TEST_CASE("In every shipped chain one slip or one wild number costs one step") {
    for (const Chain& chain : shipped().curriculum.chains)
        for (std::size_t seed = 0; seed < 6 * chain.steps.size(); ++seed) {
            ChainRun run(chain, shipped().facts, seed);
            while (!run.isOver()) {
                const AnswerKey key = run.current().key;
                const std::array<std::string, 6> wrong{
                    key.slips.empty() ? "-1" : slipText(key.slips.front(), key), "0", "-5", "1e300", "1e-300", "3 s/B"};
                const bool slipsHere = run.answered().size() == seed / wrong.size();
                const std::string typed = slipsHere ? wrong.at(seed % wrong.size()) : expectedText(key);
                CAPTURE(run.id(), typed);
                if (run.answer(typed).verdict != Verdict::Unreadable) continue;
                REQUIRE(slipsHere);
                run.giveUp();
            }
            CAPTURE(run.id());
            CHECK(run.rightCount() == std::ssize(chain.steps) - 1);
        }
}

TEST_CASE("Every shipped recall card has a source and offers all its slips and says if a peak is dense") {
    REQUIRE_FALSE(shipped().curriculum.recallCards.empty());
    for (const Drill& card : shipped().curriculum.recallCards) {
        const Problem problem = drawProblem(card, shipped().facts, 0);
        checkProblem(problem);
        CAPTURE(card.id);
        CHECK_FALSE(problem.sources.empty());
        CHECK(problem.key.slips.size() == card.slips.size());
        if (problem.key.value.dimension.flops != 0)
            CHECK_THAT(problem.prompt + problem.steps.front(), test::mentions("dense") || test::mentions("Dense"));
    }
}
