#pragma once

#include "app/study/study.h"
#include "drills/answer.h"

namespace ridgepoint {

// The cards that today's list still holds, reviews first.
[[nodiscard]] std::vector<Evidence> cardsLeftToday(Study& study);
// Those of today's review task alone.
[[nodiscard]] std::vector<Evidence> reviewCardsLeft(Study& study);

// Puts first those that have waited longest for a try today, so that a card just failed goes to the back.
void sortByWait(Study& study, std::vector<Evidence>& cards);
// The id of the first of that kind on today's list, else of the one that helps the interview most.
[[nodiscard]] std::string mostUsefulCard(Study& study, EvidenceKind kind);

// `drill` may name a recall card too.
// With no drill named: the first on today's list, else the one that helps the interview most.
// With no seed: fresh numbers.
[[nodiscard]] Problem nextProblem(Study& study, std::string_view drill = {}, std::optional<std::uint64_t> seed = {});
[[nodiscard]] Problem problemWithId(Study& study, std::string_view id);

// The drill or recall card that it was drawn from.
[[nodiscard]] const Drill& drillOf(Study& study, const Problem& problem);

// The judgement where the user gives no answer.
[[nodiscard]] Judgement givenUp(const Problem& problem);

struct CardOutcome {
    Rating rating = Rating::Again;
    Day due;
    std::vector<Item> ticked;
};

constexpr std::string_view answeredVerb = "Answered ";
// Saves a review of a card of any kind, as the action "Answered TITLE", with whatever `more` adds to it.
CardOutcome recordReview(Study& study, const std::string& title, const Review& review,
                         const std::function<void(Action&)>& more = {});
// Records nothing.
[[nodiscard]] Review problemReview(Study& study, const Problem& problem, const Judgement& judgement,
                                   std::string_view typed, double seconds);

struct DrillOutcome {
    Judgement judgement;
    std::optional<CardOutcome> card;  // empty for an unreadable answer, which records nothing
};

// `seconds` is 0 where the answer was not timed.
DrillOutcome answerProblem(Study& study, const Problem& problem, std::string_view typed, double seconds = 0);
// Counts as a wrong answer.
DrillOutcome giveUpProblem(Study& study, const Problem& problem);

// With no question named: the first on today's list, else the one that helps the interview most.
[[nodiscard]] const Question& nextQuestion(Study& study, std::string_view question = {});

struct CardSummary {
    Evidence card;
    std::string topic;
    std::string title;
    std::optional<double> recall;  // empty for one never tried
    std::optional<Day> due;
};

// Every drill, recall card, chain and question, in the order of the topics.
[[nodiscard]] std::vector<CardSummary> listCards(Study& study);

}  // namespace ridgepoint
