#include "drills/memory/policy.h"

#include <algorithm>
#include <cmath>

namespace ridgepoint {
namespace {

// How cards are rated in the fsrs-rs simulator's defaults: at first sight, and at a review that is passed.
constexpr std::array<std::pair<Rating, double>, 4> firstOdds{
    {{Rating::Again, 0.24}, {Rating::Hard, 0.094}, {Rating::Good, 0.495}, {Rating::Easy, 0.171}}};
constexpr std::array<std::pair<Rating, double>, 3> passOdds{
    {{Rating::Hard, 0.224}, {Rating::Good, 0.631}, {Rating::Easy, 0.145}}};

// Where a pass takes 15 s, a lapse is taken to cost 35 and a new card 40.
constexpr double lapseCost = 35.0 / 15;
constexpr double firstCost = 40.0 / 15;

constexpr double shareForNewCards = 0.7;  // of the days, by the end of which every card has been seen

int daysLeft(const Pace& pace) { return std::max(0, daysBetween(pace.today, pace.interview)); }

// In recall on the day. For less, the user is given the time back: a gain this small can still be had in the last days.
double leastEarlyGain(const Pace& pace) {
    constexpr int lastDays = 3;
    return daysLeft(pace) > lastDays ? 0.015 : 0.002;
}

std::ptrdiff_t quotaOf(std::ptrdiff_t unseen, const Pace& pace) {
    const std::ptrdiff_t daysForNew = std::lround(shareForNewCards * daysBetween(pace.start, pace.interview));
    const auto days = std::max<std::ptrdiff_t>(1, daysForNew - daysBetween(pace.start, pace.today));
    return std::min(unseen, (unseen + pace.unseenToCome + days - 1) / days);
}

double gainOfFirstVisit(const FirstStabilities& stabilities, const Pace& pace) {
    double expected = 0;
    for (const auto& [rating, odds] : firstOdds)
        expected += odds * recallAfter(daysLeft(pace), firstMemory(rating, stabilities).stability);
    return expected;
}

double gainOfReview(const CardState& card, double recall, const Pace& pace) {
    const int elapsed = daysBetween(card.lastDay, pace.today);
    const auto recallOnTheDay = [&](Rating rating) {
        return recallAfter(daysLeft(pace), nextMemory(card.memory, elapsed, rating).stability);
    };
    double expected = (1 - recall) * recallOnTheDay(Rating::Again);
    for (const auto& [rating, odds] : passOdds) expected += recall * odds * recallOnTheDay(rating);
    return expected - card.recallOn(pace.interview);
}

struct Piles {
    std::vector<Visit> unseen;
    std::vector<Visit> due;
    std::vector<Visit> early;
};

Piles pilesOf(std::span<const PolicyCard> cards, const Pace& pace) {
    Piles piles;
    for (std::size_t index = 0; index < cards.size(); ++index) {
        const PolicyCard& card = cards[index];
        if (card.state == nullptr) {
            const double seconds = firstVisitSeconds(card.seconds);
            const double gain = gainOfFirstVisit(*card.firstStabilities, pace);
            piles.unseen.push_back({index, VisitReason::MoreNew, seconds, card.weight * gain / seconds});
        } else if (card.state->lastDay < pace.today) {
            const double recall = card.state->recallOn(pace.today);
            const double seconds = card.seconds * (recall + (1 - recall) * lapseCost);
            const double gain = gainOfReview(*card.state, recall, pace);
            if (card.state->due() <= pace.today)
                piles.due.push_back({index, VisitReason::Due, seconds, card.weight * gain / seconds});
            else if (gain >= leastEarlyGain(pace))
                piles.early.push_back({index, VisitReason::Early, seconds, card.weight * gain / seconds});
        }
    }
    for (std::vector<Visit>* pile : {&piles.unseen, &piles.due, &piles.early})
        std::ranges::stable_sort(*pile, std::greater{}, &Visit::gainPerSecond);
    return piles;
}

}  // namespace

double firstVisitSeconds(double passSeconds) { return passSeconds * firstCost; }

std::vector<Visit> visitOrder(std::span<const PolicyCard> cards, const Pace& pace) {
    Piles piles = pilesOf(cards, pace);
    const auto pastQuota = piles.unseen.begin() + quotaOf(std::ssize(piles.unseen), pace);

    // The quota goes first, but a flood of light cards must not starve the due ones that matter more.
    std::vector<Visit> order;
    std::vector<Visit> afterQuota;
    auto due = piles.due.begin();
    for (Visit& fresh : std::span(piles.unseen.begin(), pastQuota)) {
        for (; due != piles.due.end() && due->gainPerSecond > fresh.gainPerSecond; ++due)
            (cards[due->card].weight > cards[fresh.card].weight ? order : afterQuota).push_back(*due);
        fresh.reason = VisitReason::Quota;
        order.push_back(fresh);
    }
    order.insert(order.end(), afterQuota.begin(), afterQuota.end());
    order.insert(order.end(), due, piles.due.end());
    order.insert(order.end(), pastQuota, piles.unseen.end());
    order.insert(order.end(), piles.early.begin(), piles.early.end());
    return order;
}

}  // namespace ridgepoint
