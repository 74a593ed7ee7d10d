#include "drills/memory/fsrs.h"

#include "base/files.h"
#include "drills/memory/card.h"
#include "tests/support/catch.h"
#include "tests/support/files.h"

#include <nlohmann/json.hpp>

using namespace ridgepoint;

namespace {

const Day monday = parseDay("2027-01-04").value();

}  // namespace

TEST_CASE("Memory states equal those of ts-fsrs over sixty histories") {
    const auto cases = nlohmann::json::parse(readFile(test::sourcePath("tests/drills/fsrs.json")))["cases"];
    REQUIRE(cases.size() == 60);
    for (const auto& history : cases) {
        std::optional<CardState> card;
        Day day = monday;
        for (const auto& review : history["reviews"]) {
            day += Days(review[0].get<int>());
            card = afterReview(card ? &*card : nullptr, day, review[1].get<Rating>());
        }
        CAPTURE(history.dump());
        CHECK(card->memory.stability == Approx(history["stability"].get<double>()).epsilon(1e-5));
        CHECK(card->memory.difficulty == Approx(history["difficulty"].get<double>()).epsilon(1e-5));
        CHECK(card->recallOn(day + Days(10)) == Approx(history["recall_after_10_days"].get<double>()).epsilon(1e-5));
    }
}

TEST_CASE("At stability 10 the forgetting curve has the published points") {
    CHECK(recallAfter(10, 10) == Approx(0.9));
    CHECK(recallAfter(30, 10) == Approx(0.8094).margin(5e-5));
    CHECK(daysUntilRecall(0.95, 10) == Approx(4.03).margin(5e-3));
    CHECK(daysUntilRecall(0.80, 10) == Approx(33.16).margin(5e-3));
}

TEST_CASE("A review after the clock was set back counts as one on the same day") {
    const CardState first = afterReview(nullptr, monday, Rating::Good);
    CHECK(first.recallOn(monday - Days(2)) == 1);
    CHECK(afterReview(&first, monday - Days(2), Rating::Again).memory.stability ==
          afterReview(&first, monday, Rating::Again).memory.stability);
}

TEST_CASE("Time chooses among passes and never rescues a wrong answer") {
    const CardState yesterday = afterReview(nullptr, monday - Days(1), Rating::Good);
    CHECK(rateAnswer(false, 1, 30, &yesterday, monday) == Rating::Again);
    CHECK(rateAnswer(true, 61, 30, &yesterday, monday) == Rating::Hard);
    CHECK(rateAnswer(true, 60, 30, &yesterday, monday) == Rating::Good);
    CHECK(rateAnswer(true, 18, 30, &yesterday, monday) == Rating::Easy);
    CHECK(rateAnswer(true, 18, 30, nullptr, monday) == Rating::Good);
    CHECK(rateAnswer(true, 18, 30, &yesterday, monday - Days(1)) == Rating::Good);
    CHECK(rateAnswer(true, 0, 30, &yesterday, monday) == Rating::Good);
}

TEST_CASE("Five timed passes replace the author's estimate by their median") {
    CardState card = afterReview(nullptr, monday, Rating::Good, 50);
    for (const double seconds : {10, 30, 20}) card = afterReview(&card, monday, Rating::Good, seconds);
    CHECK(usualSeconds(&card, 99) == 99);
    card = afterReview(&card, monday, Rating::Good, 40);
    CHECK(usualSeconds(&card, 99) == 30);
}
