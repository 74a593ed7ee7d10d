// Runs the daily plan's own policy, and stock FSRS beside it, on simulated learners. See docs/measurements.md.
// It exits with 1 if the policy is more than a point below the tuned figure for the matched learner.

#include "benchmarks/scheduler/learner.h"
#include "drills/memory/policy.h"

#include <fmt/core.h>

using namespace ridgepoint;

namespace {

constexpr int seeds = 20;
constexpr double secondsADay = 20 * 60;
constexpr int daysLater = 14;

using States = std::vector<std::optional<CardState>>;
using Order = std::vector<std::size_t>;
using Scheduler = Order (*)(const States&, const Pace&);

struct Setting {
    std::size_t cards = 0;
    int days = 0;
};
constexpr std::array<Setting, 6> settings{{{300, 7}, {300, 21}, {300, 60}, {600, 7}, {600, 21}, {600, 60}}};
using Figures = std::array<double, settings.size()>;

// Recorded, not run here: the best of 270 settings of FSRS for each column and learner, on other draws.
struct Case {
    LearnerKind kind;
    const char* name;
    Figures tuned;
};
constexpr std::array<Case, 4> cases{{{LearnerKind::Matched, "matched", {58.2, 97.5, 99.4, 29.1, 77.1, 98.3}},
                                     {LearnerKind::Perturbed, "perturbed", {57.7, 96.5, 99.1, 28.9, 76.5, 97.2}},
                                     {LearnerKind::Forgetful, "forgetful", {48.0, 91.7, 98.8, 24.0, 56.6, 94.2}},
                                     {LearnerKind::Absent, "absent", {47.2, 92.7, 99.1, 23.6, 62.7, 95.7}}}};
constexpr Figures tunedLater{48.3, 90.1, 96.4, 24.1, 67.4, 94.3};

Order ours(const States& states, const Pace& pace) {
    std::vector<PolicyCard> cards;
    for (const auto& state : states) cards.push_back({state ? &*state : nullptr, Learner::passSeconds});
    Order order;
    for (const Visit& visit : visitOrder(cards, pace)) order.push_back(visit.card);
    return order;
}

// The due cards, oldest first, mixed evenly with 20 new ones.
Order stockFsrs(const States& states, const Pace& pace) {
    constexpr std::size_t newADay = 20;
    std::vector<std::pair<Day, std::size_t>> due;
    Order fresh;
    for (std::size_t card = 0; card < states.size(); ++card) {
        if (!states[card] && fresh.size() < newADay) fresh.push_back(card);
        if (states[card] && states[card]->due() <= pace.today) due.emplace_back(states[card]->due(), card);
    }
    std::ranges::sort(due);
    Order order;
    for (std::size_t reviews = 0, begun = 0; order.size() < due.size() + fresh.size();) {
        const bool takesNew = begun < fresh.size() && begun * due.size() <= reviews * fresh.size();
        order.push_back(takesNew ? fresh[begun++] : due[reviews++].second);
    }
    return order;
}

// A visit starts if any time is left, and what it overruns is charged to the next day of study.
void study(Learner& learner, Scheduler scheduler, Setting setting) {
    States states(setting.cards);
    double secondsLeft = 0;
    for (int day = 0; day < setting.days; ++day) {
        if (learner.isAway(day)) continue;
        secondsLeft = secondsADay + std::min(0.0, secondsLeft);
        const Pace pace{Day{}, Day{Days(day)}, Day{Days(setting.days)}};
        for (const std::size_t card : scheduler(states, pace)) {
            if (secondsLeft <= 0) break;
            const Learner::Outcome outcome = learner.visit(card, day);
            for (const Rating rating : outcome.ratings)
                states[card] = afterReview(states[card] ? &*states[card] : nullptr, pace.today, rating);
            secondsLeft -= outcome.seconds;
        }
    }
}

struct Result {
    Figures onTheDay{};
    Figures later{};
};

Result run(Scheduler scheduler, LearnerKind kind) {
    Result result;
    for (std::size_t column = 0; column < settings.size(); ++column) {
        const Setting setting = settings.at(column);
        for (int seed = 0; seed < seeds; ++seed) {
            Learner learner(kind, setting.cards, seed);
            study(learner, scheduler, setting);
            result.onTheDay.at(column) += 100 * learner.recallOn(setting.days) / seeds;
            result.later.at(column) += 100 * learner.recallOn(setting.days + daysLater) / seeds;
        }
    }
    return result;
}

// Returns the furthest that the policy falls short of the tuned figure.
double printRow(const std::string& name, const Figures& stock, const Figures& policy, const Figures& tuned) {
    double shortfall = 0;
    fmt::print("| {} |", name);
    for (std::size_t column = 0; column < settings.size(); ++column) {
        fmt::print(" {:.1f}, **{:.1f}**, {:.1f} |", stock.at(column), policy.at(column), tuned.at(column));
        shortfall = std::max(shortfall, tuned.at(column) - policy.at(column));
    }
    fmt::print("\n");
    return shortfall;
}

}  // namespace

int main() {
    fmt::print("Recall in %: stock FSRS, **Ridgepoint**, tuned FSRS (recorded)\n\n| cards, days |");
    for (const Setting& setting : settings) fmt::print(" {}, {} |", setting.cards, setting.days);
    fmt::print("\n|---|---|---|---|---|---|---|\n");
    double shortfall = 0;
    for (const auto& [kind, name, tuned] : cases) {
        const Result stock = run(stockFsrs, kind);
        const Result policy = run(ours, kind);
        const double onTheDay = printRow(name, stock.onTheDay, policy.onTheDay, tuned);
        if (kind == LearnerKind::Matched)
            shortfall = std::max(onTheDay, printRow("matched, 14 days later", stock.later, policy.later, tunedLater));
    }
    fmt::print("\nFor the matched learner it is at most {:.2f} points below tuned.\n", shortfall);
    return shortfall <= 1 ? 0 : 1;
}
