#include "drills/memory/fit.h"

#include "tests/support/catch.h"

#include <random>

using namespace ridgepoint;

namespace {

const Day monday = parseDay("2027-01-04").value();

// Ten cards are begun a day, each rated Good, and reviewed once four days on by someone whose stability is then known.
std::vector<CardHistory> learner(int cards, double earlyStability, double lateStability) {
    std::mt19937_64 random(7);
    std::vector<CardHistory> histories;
    for (int card = 0; card < cards; ++card) {
        const Day begun = monday + Days(card / 10);
        const double recall = recallAfter(4, card < cards * 3 / 4 ? earlyStability : lateStability);
        const bool passes = static_cast<double>(random() % 10000) < recall * 10000;
        histories.push_back({{begun, Rating::Good}, {begun + Days(4), passes ? Rating::Good : Rating::Again}});
    }
    return histories;
}

}  // namespace

TEST_CASE("A fit finds a forgetful learner's stability and leaves alone those with no evidence") {
    const StabilityFit fit = fitFirstStabilities(learner(600, 0.3, 0.3));
    CHECK(fit.heldBack == 150);
    REQUIRE(fit.isKept());
    CHECK(fit.inUse()[2] == Approx(0.3).epsilon(0.5));
    CHECK(fit.inUse()[3] == defaultStabilities[3]);
    CHECK(std::ranges::is_sorted(fit.inUse()));
}

TEST_CASE("A fit that predicts the later reviews worse is dropped") {
    const StabilityFit fit = fitFirstStabilities(learner(600, 0.1, 20));
    CHECK(fit.fitted[2] < 0.5);
    CHECK(fit.fittedLoss > fit.defaultLoss);
    CHECK(fit.inUse() == defaultStabilities);
}

TEST_CASE("Too few reviews or those of one day alone are not fitted") {
    CHECK(fitFirstStabilities(learner(63, 0.1, 0.1)).heldBack == 0);
    CHECK(fitFirstStabilities(learner(64, 0.1, 0.1)).heldBack > 0);
    const std::vector<CardHistory> oneDay(100, {{monday, Rating::Good}, {monday + Days(1), Rating::Again}});
    CHECK_FALSE(fitFirstStabilities(oneDay).isKept());
    const std::vector<CardHistory> sameDay(100, {{monday, Rating::Good}, {monday, Rating::Again}});
    CHECK(fitFirstStabilities(sameDay).scored == 0);
}
