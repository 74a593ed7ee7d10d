#include "app/study/practice/extra_practice.h"

#include "app/study/practice/problem_id.h"
#include "base/names.h"
#include "curriculum/deck.h"
#include "curriculum/planning/work.h"

#include <algorithm>
#include <random>
#include <ranges>

namespace ridgepoint {
namespace {

constexpr double longestSprintProblem = 60;  // seconds, by its author's estimate
constexpr std::ptrdiff_t enoughForSprint = 8;

// The drills and recall cards, of one topic if it is named.
std::vector<DeckCard> typedCards(Study& study, std::string_view topicName) {
    std::vector<DeckCard> cards = curriculumDeck(study.curriculum(), study.progress(), study.studyDay());
    std::erase_if(cards, [](const DeckCard& card) {
        return card.kind != EvidenceKind::Drill && card.kind != EvidenceKind::Recall;
    });
    if (cards.empty()) throw missing("The content has no drill. Run \"ridgepoint content check\".");
    if (topicName.empty()) return cards;

    const Topic& topic = findNamed("topic", topicName, study.curriculum().topics);
    std::erase_if(cards, [&](const DeckCard& card) { return card.topic != topic.id; });
    if (cards.empty()) throw badInput("{} has no drills or recall cards. Practise its questions instead.", topic.title);
    return cards;
}

// Drops the others only if enough are left.
void prefer(std::vector<DeckCard>& cards, const std::function<bool(const DeckCard&)>& isPreferred) {
    if (std::ranges::count_if(cards, isPreferred) >= enoughForSprint) std::erase_if(cards, std::not_fn(isPreferred));
}

std::vector<Evidence> namesOf(const std::vector<DeckCard>& cards) {
    std::vector<Evidence> names;
    for (const DeckCard& card : cards) names.push_back({card.kind, card.id});
    return names;
}

std::vector<Evidence> sprintCards(Study& study, std::string_view topic) {
    std::vector<DeckCard> cards = typedCards(study, topic);
    const Progress& progress = study.progress();
    prefer(cards, [](const DeckCard& card) { return card.authorSeconds <= longestSprintProblem; });
    prefer(cards, [](const DeckCard& card) { return card.isAsked; });
    prefer(cards, [&](const DeckCard& card) {
        return progress.card(card.key) != nullptr || isFinished(progress, TaskKind::Lesson, card.topic);
    });
    std::ranges::shuffle(cards, std::mt19937_64(freshSeed()));
    return namesOf(cards);
}

}  // namespace

Problem topicProblem(Study& study, std::string_view topic) {
    std::vector<DeckCard> deck = typedCards(study, topic);
    const Progress& progress = study.progress();
    const Day day = study.studyDay();
    std::ranges::stable_sort(deck, {}, [&](const DeckCard& card) {
        const CardState* state = progress.card(card.key);
        return state != nullptr && state->lastPassed() ? state->recallOn(day) : 0;
    });
    std::vector<Evidence> cards = namesOf(deck);
    sortByWait(study, cards);
    return nextProblem(study, cards.front().id);
}

Sprint::Sprint(Study& study, std::string_view topic, int minutes)
    : m_study(&study), m_minutes(minutes), m_cards(sprintCards(study, topic)),
      m_current(nextProblem(study, m_cards.front().id)) {}

double Sprint::secondsLeft(double elapsed) const { return std::max(0.0, m_minutes * 60 - elapsed); }

Judgement Sprint::answer(std::string_view typed, double elapsed) {
    return moveOn(answerProblem(*m_study, m_current, typed, elapsed - m_drawnAt), elapsed);
}

Judgement Sprint::giveUp(double elapsed) { return moveOn(giveUpProblem(*m_study, m_current), elapsed); }

Judgement Sprint::moveOn(const DrillOutcome& outcome, double elapsed) {
    if (!outcome.card) return outcome.judgement;
    // Not simply the last review: another program may have answered since.
    const auto newestFirst = m_study->log().reviews | std::views::reverse;
    const auto saved = std::ranges::find(newestFirst, m_current.id, &Review::problem);
    const std::int64_t action = saved != newestFirst.end() ? saved->action : 0;
    m_answers.push_back(
        {drillOf(*m_study, m_current).title, m_current, outcome.judgement, elapsed - m_drawnAt, action});
    m_current = nextProblem(*m_study, m_cards[m_answers.size() % m_cards.size()].id);
    m_drawnAt = elapsed;
    return outcome.judgement;
}

bool Sprint::dropUndone() {
    const auto isSaved = [this](const Answer& answer) {
        return std::ranges::any_of(m_study->log().reviews, [&](const auto& review) {
            return review.action == answer.action && review.problem == answer.problem.id;
        });
    };
    const std::size_t before = m_answers.size();
    for (; !m_answers.empty() && !isSaved(m_answers.back()); m_answers.pop_back()) {
        m_current = m_answers.back().problem;
        m_drawnAt -= m_answers.back().seconds;
    }
    return m_answers.size() < before;
}

int Sprint::rightCount() const {
    const auto isRight = [](const Answer& one) { return one.judgement.verdict == Verdict::Right; };
    return static_cast<int>(std::ranges::count_if(m_answers, isRight));
}

std::string Sprint::summary() const {
    if (m_answers.empty()) return "No problem was answered.";
    return fmt::format("{} right of {}, at {:.0f} s an answer.", rightCount(), m_answers.size(),
                       m_drawnAt / static_cast<double>(m_answers.size()));
}

}  // namespace ridgepoint
