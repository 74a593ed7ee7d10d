#include "drills/memory/policy.h"

#include "tests/support/catch.h"

#include <algorithm>

using namespace ridgepoint;
using enum VisitReason;

namespace {

const Day monday = parseDay("2027-01-04").value();

Pace dayOf(int day, int days) { return {monday, monday + Days(day), monday + Days(days)}; }

CardState seenOnMonday(Rating rating) { return afterReview(nullptr, monday, rating); }

std::vector<std::size_t> cardsOf(const std::vector<Visit>& order) {
    std::vector<std::size_t> cards;
    for (const Visit& visit : order) cards.push_back(visit.card);
    return cards;
}

}  // namespace

TEST_CASE("The quota spreads the unseen cards over seven tenths of the days") {
    // Of 21 days, 15 are for new cards.
    const auto [day, unseen, toCome, quota] = GENERATE(table<int, int, int, int>(
        {{0, 300, 0, 20}, {5, 101, 0, 11}, {0, 30, 270, 20}, {14, 50, 0, 50}, {20, 50, 0, 50}}));
    Pace pace = dayOf(day, 21);
    pace.unseenToCome = toCome;
    const std::vector<Visit> order = visitOrder(std::vector<PolicyCard>(unseen, {.seconds = 15}), pace);
    CHECK(std::ranges::count(order, Quota, &Visit::reason) == quota);
    CHECK(std::ssize(order) == unseen);
    CHECK(order.front().seconds == Approx(40));
}

TEST_CASE("A day takes its quota then due cards then more new ones then early reviews") {
    const CardState firm = seenOnMonday(Rating::Easy);
    const CardState due = seenOnMonday(Rating::Good);
    const CardState seenToday = afterReview(nullptr, monday + Days(3), Rating::Again);
    const std::vector<PolicyCard> cards{{&firm, 15}, {&due, 15}, {nullptr, 15}, {nullptr, 15}, {&seenToday, 15}};
    const std::vector<Visit> order = visitOrder(cards, dayOf(3, 21));
    CHECK(cardsOf(order) == std::vector<std::size_t>{2, 1, 3, 0});
    CHECK(std::ranges::equal(order, std::array{Quota, Due, MoreNew, Early}, {}, &Visit::reason));
}

TEST_CASE("Among due cards a shakier or quicker or more asked one comes first") {
    const CardState firm{.memory = {40, 5}, .lastDay = monday - Days(40), .lastRating = Rating::Good};
    const CardState shaky{.memory = {2, 5}, .lastDay = monday - Days(2), .lastRating = Rating::Good};
    for (const PolicyCard& better : {PolicyCard{&shaky, 30}, PolicyCard{&firm, 10}, PolicyCard{&firm, 30, 2}})
        CHECK(visitOrder(std::array{PolicyCard{&firm, 30}, better}, dayOf(0, 14)).front().card == 1);
}

TEST_CASE("A flood of light new cards does not starve a due card that matters") {
    const CardState due = seenOnMonday(Rating::Good);
    std::vector<PolicyCard> cards(5000, {nullptr, 15, 0.02});
    cards.push_back({&due, 60, 1});
    CHECK(visitOrder(cards, dayOf(3, 21)).front().card == 5000);
}

TEST_CASE("A card not due until after the interview is reviewed before it unless that gains nothing") {
    CardState card{.memory = {30, 5}, .lastDay = monday - Days(18), .lastRating = Rating::Good};
    REQUIRE(card.due() > monday + Days(7));
    CHECK(visitOrder(std::array{PolicyCard{&card, 15}}, dayOf(6, 7)).at(0).reason == Early);
    card.memory.stability = 20000;
    CHECK(visitOrder(std::array{PolicyCard{&card, 15}}, dayOf(6, 7)).empty());
}

TEST_CASE("With the interview today or past every gain is a number") {
    const CardState due = seenOnMonday(Rating::Again);
    const auto order = visitOrder(std::array{PolicyCard{&due, 15}, PolicyCard{nullptr, 15}}, dayOf(5, GENERATE(5, 0)));
    REQUIRE(order.size() == 2);
    for (const Visit& visit : order) CHECK(std::isfinite(visit.gainPerSecond));
}
