#include "drills/memory/fit.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ridgepoint {
namespace {

constexpr int scoredPerCard = 3;  // later reviews hardly depend on the first stability
constexpr std::size_t mostCards = 600;  // ample for four numbers, and it bounds the time at start-up
constexpr double leastImprovement = 0.001;

using Opening = std::span<const PastReview>;  // a history, up to its last scored review

Opening openingOf(const CardHistory& history) {
    std::size_t length = 0;
    int scored = 0;
    for (std::size_t at = 1; at < history.size() && scored < scoredPerCard; ++at) {
        if (history[at].day <= history[at - 1].day) continue;
        ++scored;
        length = at + 1;
    }
    return std::span(history).first(length);
}

std::vector<Opening> latestOpenings(std::span<const CardHistory> histories) {
    std::vector<Opening> openings;
    for (const CardHistory& history : histories)
        if (const Opening opening = openingOf(history); !opening.empty()) openings.push_back(opening);
    std::ranges::stable_sort(openings, std::greater{}, [](Opening opening) { return opening.front().day; });
    openings.resize(std::min(openings.size(), mostCards));
    return openings;
}

std::vector<Day> scoredDays(const std::vector<Opening>& openings) {
    std::vector<Day> days;
    for (const Opening opening : openings)
        for (std::size_t at = 1; at < opening.size(); ++at)
            if (opening[at].day > opening[at - 1].day) days.push_back(opening[at].day);
    std::ranges::sort(days);
    return days;
}

// The summed log loss of the scored reviews from the day `from` to the day before `until`.
double lossOf(const std::vector<Opening>& openings, const FirstStabilities& stabilities, Day from, Day until) {
    double loss = 0;
    for (const Opening opening : openings) {
        Memory memory = firstMemory(opening.front().rating, stabilities);
        for (std::size_t at = 1; at < opening.size() && opening[at].day < until; ++at) {
            const auto [day, rating] = opening[at];
            const int elapsed = std::max(0, daysBetween(opening[at - 1].day, day));
            if (elapsed > 0 && day >= from) {
                const double recall = recallAfter(elapsed, memory.stability);
                loss -= std::log(std::max(1e-6, rating == Rating::Again ? 1 - recall : recall));
            }
            memory = nextMemory(memory, elapsed, rating);
        }
    }
    return loss;
}

// A golden-section search.
template <class Cost>
double cheapest(double low, double high, const Cost& cost) {
    constexpr int narrowings = 12;
    constexpr double ratio = std::numbers::phi - 1;
    double inner = low + ratio * (high - low);
    double innerCost = cost(inner);
    for (int step = 0; step < narrowings; ++step) {
        const double other = low + high - inner;
        const double otherCost = cost(other);
        const auto [best, worst] = otherCost < innerCost ? std::pair(other, inner) : std::pair(inner, other);
        (worst < best ? low : high) = worst;
        inner = best;
        innerCost = std::min(innerCost, otherCost);
    }
    return inner;
}

// A card's history depends on one of the four alone, so each is fitted by itself.
double fittedStability(std::vector<Opening> openings, std::size_t index, Day until) {
    std::erase_if(openings, [&](Opening one) { return static_cast<std::size_t>(one.front().rating) != index + 1; });
    const double usual = defaultStabilities.at(index);
    if (openings.empty()) return usual;
    const auto cost = [&](double logStability) {
        FirstStabilities stabilities = defaultStabilities;
        stabilities.at(index) = std::exp(logStability);
        const double fromUsual = logStability - std::log(usual);  // a few reviews must not move it far
        return lossOf(openings, stabilities, Day::min(), until) + fromUsual * fromUsual;
    };
    return std::exp(cheapest(std::log(0.001), std::log(100), cost));
}

}  // namespace

bool StabilityFit::isKept() const { return heldBack > 0 && fittedLoss < defaultLoss - leastImprovement; }

StabilityFit fitFirstStabilities(std::span<const CardHistory> histories) {
    const std::vector<Opening> openings = latestOpenings(histories);
    const std::vector<Day> days = scoredDays(openings);
    StabilityFit fit{.scored = static_cast<int>(days.size())};
    if (fit.scored < leastReviewsToFit || days.front() == days.back()) return fit;

    const Day firstHeldBack = std::max(days[days.size() * 3 / 4], *std::ranges::upper_bound(days, days.front()));
    for (std::size_t index = 0; index < fit.fitted.size(); ++index)
        fit.fitted.at(index) = fittedStability(openings, index, firstHeldBack);
    // A better first answer never leaves a weaker memory. Good is the commonest, so the others give way to it.
    auto& [again, hard, good, easy] = fit.fitted;
    hard = std::min(hard, good);
    again = std::min(again, hard);
    easy = std::max(easy, good);
    fit.heldBack = static_cast<int>(days.end() - std::ranges::lower_bound(days, firstHeldBack));
    fit.defaultLoss = lossOf(openings, defaultStabilities, firstHeldBack, Day::max()) / fit.heldBack;
    fit.fittedLoss = lossOf(openings, fit.fitted, firstHeldBack, Day::max()) / fit.heldBack;
    return fit;
}

}  // namespace ridgepoint
