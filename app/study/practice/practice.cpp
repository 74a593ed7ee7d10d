#include "app/study/practice/practice.h"

#include "app/study/plan/pinned_list.h"
#include "app/study/practice/problem_id.h"
#include "app/study/practice/team_gpu.h"
#include "base/names.h"
#include "curriculum/planning/reviews.h"
#include "curriculum/planning/work.h"

#include <algorithm>
#include <ranges>

namespace ridgepoint {
namespace {

std::vector<Evidence> cardsLeftOf(Study& study, const Task& review) {
    const Progress& progress = study.progress();
    const Day day = study.studyDay();
    std::vector<Evidence> cards;
    for (const std::string& card : review.cards)
        if (!isReviewed(progress, card, day)) cards.push_back(cardWithKey(card));
    sortByWait(study, cards);
    return cards;
}

// What is due, then what is new, then early reviews, then all the rest.
std::vector<Evidence> usefulOrder(Study& study) {
    const std::vector<CardSummary> all = listCards(study);
    const Progress& progress = study.progress();
    const Day day = study.studyDay();
    const auto candidates = ReviewChooser(study.curriculum(), progress, day).candidates(progress, day);
    std::vector<Evidence> order;
    const auto addCandidates = [&](bool early) {
        for (const ReviewCandidate& candidate : candidates)
            if ((candidate.reason == VisitReason::Early) == early) order.push_back(cardWithKey(candidate.card));
    };
    addCandidates(false);
    for (const CardSummary& summary : all)
        if (!summary.recall) order.push_back(summary.card);
    addCandidates(true);
    for (const CardSummary& summary : all) order.push_back(summary.card);
    return order;
}

const Drill& findDrill(const Curriculum& curriculum, std::string_view name) {
    const Drill* card = findById(curriculum.drills, name) == nullptr ? findById(curriculum.recallCards, name) : nullptr;
    return card != nullptr ? *card : findNamed("drill", name, curriculum.drills);
}

DrillOutcome recordJudgement(Study& study, const Problem& problem, const Judgement& judgement, std::string_view typed,
                             double seconds) {
    return {judgement, recordReview(study, drillOf(study, problem).title,
                                    problemReview(study, problem, judgement, typed, seconds))};
}

}  // namespace

void sortByWait(Study& study, std::vector<Evidence>& cards) {
    constexpr int mostTries = 1000;  // looked back over: a card tried before those has waited long enough
    const Day day = study.studyDay();
    std::map<std::string_view, std::int64_t> lastTry;
    for (const auto& entry : study.log().reviews | std::views::reverse | std::views::take(mostTries))
        if (entry.when.studyDay == day) lastTry.try_emplace(entry.card, entry.action);
    std::multimap<std::int64_t, Evidence> byWait;
    for (Evidence& card : cards) {
        const auto tried = lastTry.find(card.subjectKey());
        byWait.emplace(tried != lastTry.end() ? tried->second : 0, std::move(card));
    }
    std::ranges::transform(byWait, cards.begin(), [](auto& entry) { return std::move(entry.second); });
}

std::string mostUsefulCard(Study& study, EvidenceKind kind) {
    for (const Evidence& card : cardsLeftToday(study))
        if (card.kind == kind) return card.id;
    std::vector<Evidence> order = usefulOrder(study);
    std::erase_if(order, [&](const Evidence& card) { return card.kind != kind; });
    if (order.empty()) throw missing("The content has no {}. Run \"ridgepoint content check\".", kindName(kind));
    sortByWait(study, order);
    return order.front().id;
}

CardOutcome recordReview(Study& study, const std::string& title, const Review& review,
                         const std::function<void(Action&)>& more) {
    std::vector<Item> ticked = study.record(std::string(answeredVerb) + title, [&](Action& action) {
        action.add(review);
        if (more) more(action);
    });
    const CardState* card = study.progress().card(review.card);
    return {static_cast<Rating>(review.rating), card != nullptr ? card->due() : study.studyDay(), std::move(ticked)};
}

std::vector<Evidence> reviewCardsLeft(Study& study) {
    for (const auto& [task, state] : pinnedList(study))
        if (task.kind == TaskKind::Review && state != TaskState::Done) return cardsLeftOf(study, task);
    return {};
}

std::vector<Evidence> cardsLeftToday(Study& study) {
    std::vector<Evidence> cards;
    for (const auto& [task, state] : pinnedList(study)) {
        if (state != TaskState::Open) continue;
        if (task.kind == TaskKind::Review) std::ranges::move(cardsLeftOf(study, task), std::back_inserter(cards));
        if (task.kind != TaskKind::Drill && task.kind != TaskKind::Question) continue;
        if (Evidence card = cardWithKey(task.key()); study.curriculum().titleOf(card)) cards.push_back(std::move(card));
    }
    return cards;
}

Problem nextProblem(Study& study, std::string_view drill, std::optional<std::uint64_t> seed) {
    const std::string name = drill.empty() ? mostUsefulCard(study, EvidenceKind::Drill) : std::string(drill);
    const Drill& found = findDrill(study.curriculum(), name);
    return drawProblem(found, study.content().facts, seed ? *seed : favouredSeed(study, found));
}

Problem problemWithId(Study& study, std::string_view id) {
    const ProblemId read = readProblemId(id);
    return nextProblem(study, read.card, read.seed);
}

const Drill& drillOf(Study& study, const Problem& problem) { return findDrill(study.curriculum(), problem.drill); }

Judgement givenUp(const Problem& problem) { return {.verdict = Verdict::Wrong, .expected = expectedText(problem.key)}; }

Review problemReview(Study& study, const Problem& problem, const Judgement& judgement, std::string_view typed,
                     double seconds) {
    const Drill& drill = drillOf(study, problem);
    const bool isDrill = findById(study.curriculum().drills, drill.id) != nullptr;
    const std::string card = Evidence{isDrill ? EvidenceKind::Drill : EvidenceKind::Recall, drill.id}.subjectKey();
    const Rating rating = rateAnswer(judgement.verdict == Verdict::Right, seconds, drill.seconds,
                                     study.progress().card(card), study.studyDay());
    return {card, static_cast<int>(rating), seconds, problem.id, std::string(typed), judgement.mistake};
}

DrillOutcome answerProblem(Study& study, const Problem& problem, std::string_view typed, double seconds) {
    const Judgement judgement = judge(typed, problem.key);
    if (judgement.verdict == Verdict::Unreadable) return {judgement};
    return recordJudgement(study, problem, judgement, typed, seconds);
}

DrillOutcome giveUpProblem(Study& study, const Problem& problem) {
    return recordJudgement(study, problem, givenUp(problem), "", 0);
}

const Question& nextQuestion(Study& study, std::string_view question) {
    const std::string name = question.empty() ? mostUsefulCard(study, EvidenceKind::Question) : std::string(question);
    return findNamed("question", name, study.curriculum().questions);
}

std::vector<CardSummary> listCards(Study& study) {
    const Curriculum& curriculum = study.curriculum();
    const Progress& progress = study.progress();
    const Day day = study.studyDay();
    std::vector<CardSummary> cards;
    const auto add = [&](EvidenceKind kind, const auto& things, const Topic& topic, auto effort) {
        auto easiestFirst = ofTopic(things, topic);
        std::ranges::stable_sort(easiestFirst, {}, effort);
        for (const auto* thing : easiestFirst) {
            CardSummary& summary = cards.emplace_back(CardSummary{{kind, thing->id}, topic.id, thing->title});
            const CardState* card = progress.card(summary.card.subjectKey());
            if (card == nullptr) continue;
            summary.recall = card->lastPassed() ? card->recallOn(day) : 0;
            summary.due = card->due();
        }
    };
    for (const Topic* topic : allTopicsInOrder(curriculum)) {
        add(EvidenceKind::Drill, curriculum.drills, *topic, &Drill::seconds);
        add(EvidenceKind::Chain, curriculum.chains, *topic, &Chain::seconds);
        add(EvidenceKind::Recall, curriculum.recallCards, *topic, &Drill::seconds);
        add(EvidenceKind::Question, curriculum.questions, *topic, &Question::difficulty);
    }
    return cards;
}

}  // namespace ridgepoint
