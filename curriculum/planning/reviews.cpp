#include "curriculum/planning/reviews.h"

#include "base/text.h"
#include "curriculum/planning/work.h"

#include <algorithm>
#include <unordered_set>

namespace ridgepoint {
namespace {

constexpr Days fortnight{14};

const Interview* nextInterview(const Progress& progress, Day day) {
    const auto next = std::ranges::find_if(progress.interviews, [&](const Interview& one) { return one.date >= day; });
    return next != progress.interviews.end() ? &*next : nullptr;
}

// Preparation starts when the interview is added, or when the one before it is over.
Pace paceOn(const Progress& progress, Day day) {
    const Interview* next = nextInterview(progress, day);
    Day start = next != nullptr ? std::min(day, next->addedOn.value_or(day)) : day;
    for (const Interview& interview : progress.interviews)
        if (interview.date < day) start = std::max(start, interview.date);
    return {start, day, reviewTarget(progress, day)};
}

bool isOpen(const DeckCard& card, const Progress& progress) {
    return card.isAsked && isFinished(progress, TaskKind::Lesson, card.topic);
}

}  // namespace

// The cards put to the policy on one day.
class ReviewChooser::Hand {
public:
    Hand(const Progress& progress, Day day) : m_progress(progress), m_pace(paceOn(progress, day)) {}

    void add(const std::string& key, const DeckCard& card, const CardState* state) {
        m_keys.push_back(&key);
        m_cards.push_back({state, card.passSeconds(state), card.weight, &m_progress.firstStabilitiesOf(key)});
    }

    void expect(std::ptrdiff_t unseen) { m_pace.unseenToCome += static_cast<int>(unseen); }
    [[nodiscard]] std::vector<Visit> order() const { return visitOrder(m_cards, m_pace); }

    [[nodiscard]] ReviewCandidate candidate(const Visit& visit) const {
        const CardState* state = m_cards[visit.card].state;
        return {*m_keys[visit.card], visit.seconds, visit.reason,
                state != nullptr ? state->recallOn(m_pace.interview) : 0};
    }

private:
    const Progress& m_progress;
    Pace m_pace;
    std::vector<const std::string*> m_keys;
    std::vector<PolicyCard> m_cards;
};

Day reviewTarget(const Progress& progress, Day day) { return progress.nextInterviewDay(day).value_or(day + fortnight); }

ReviewChooser::ReviewChooser(const Curriculum& curriculum, const Progress& progress, Day day,
                             std::span<const std::string> ownCards)
    : m_curriculum(curriculum), m_ownCard(ownDeckCard(ownCards.size())) {
    rankOwnCards(progress, day, ownCards);
}

// Once for all the days of a plan: there may be tens of thousands, and a day reaches only the first few hundred.
void ReviewChooser::rankOwnCards(const Progress& progress, Day day, std::span<const std::string> keys) {
    Hand hand(progress, day);
    std::vector<OwnCard> due;
    std::vector<std::pair<Day, OwnCard>> later;
    for (const std::string& key : keys) {
        const CardState* state = progress.card(key);
        if (state == nullptr) {
            m_ownUnseen.push_back({&key});
        } else if (const Day dueDay = state->due(); dueDay > day) {
            later.push_back({dueDay, {&key, state->lastDay}});
        } else {
            due.push_back({&key, state->lastDay});
            hand.add(key, m_ownCard, state);
        }
    }
    for (const Visit& visit : hand.order()) m_ownSeen.push_back(due[visit.card]);
    std::ranges::stable_sort(later, {}, &std::pair<Day, OwnCard>::first);
    for (const auto& [dueDay, card] : later) m_ownSeen.push_back(card);
}

void ReviewChooser::dealOwnCards(const std::vector<OwnCard>& ranked, const Progress& progress, Day day,
                                 Hand& hand) const {
    double secondsLeft = 2.0 * 60 * progress.availability.minutesOn(day);
    std::vector<std::pair<const std::string*, const CardState*>> early;
    bool isFilledByOthers = true;
    auto card = ranked.begin();
    for (; card != ranked.end() && secondsLeft > 0; ++card) {
        const CardState* state = progress.card(*card->key);
        const bool isUntouched = state == nullptr || state->lastDay == card->lastDay;
        if (isUntouched) secondsLeft -= m_ownCard.passSeconds(state);
        if (state == nullptr || state->due() <= day) {
            hand.add(*card->key, m_ownCard, state);
        } else {
            early.emplace_back(card->key, state);
            isFilledByOthers = isFilledByOthers && !isUntouched;
        }
    }
    if (card != ranked.end() && !card->lastDay) hand.expect(ranked.end() - card);
    if (secondsLeft <= 0 && isFilledByOthers) return;
    for (const auto& [key, state] : early) hand.add(*key, m_ownCard, state);
}

const std::vector<DeckCard>& ReviewChooser::deckOn(const Progress& progress, Day day) {
    const Interview* next = nextInterview(progress, day);
    const auto [deck, isNew] = m_decks.try_emplace(next != nullptr ? next->date : Day::max());
    if (isNew) deck->second = curriculumDeck(m_curriculum, progress, day);
    return deck->second;
}

std::vector<ReviewCandidate> ReviewChooser::candidates(const Progress& progress, Day day, bool withEarly) {
    std::vector<ReviewCandidate> candidates;
    Hand hand(progress, day);
    for (const DeckCard& card : deckOn(progress, day)) {
        const CardState* state = progress.card(card.key);
        if (!withEarly && state != nullptr && state->due() > day) continue;
        if (card.isBegunAsTask() && !isCardTaskFinished(progress, card.key, state)) continue;
        if (state == nullptr && card.isBegunAsTask())  // marked as done but never answered, so it proves nothing yet
            candidates.push_back({card.key, card.passSeconds(state)});
        else if (state != nullptr ? card.isAsked || state->due() <= day : isOpen(card, progress))
            hand.add(card.key, card, state);
        else if (state == nullptr && card.isAsked)
            hand.expect(1);
    }
    dealOwnCards(m_ownSeen, progress, day, hand);
    dealOwnCards(m_ownUnseen, progress, day, hand);
    for (const Visit& visit : hand.order()) candidates.push_back(hand.candidate(visit));
    return candidates;
}

std::optional<Task> ReviewChooser::neverBegun(const Progress& progress, Day day) {
    std::int64_t count = 0;
    double seconds = 0;
    const auto add = [&](const std::string& key, const DeckCard& card) {
        if (progress.card(key) != nullptr) return;
        ++count;
        seconds += firstVisitSeconds(card.passSeconds(nullptr));
    };
    for (const DeckCard& card : deckOn(progress, day))
        if (!card.isBegunAsTask() && card.isAsked) add(card.key, card);
    for (const OwnCard& card : m_ownUnseen) add(*card.key, m_ownCard);
    if (count == 0) return std::nullopt;
    return Task{TaskKind::Review, "new-cards", "", counted(count, "new card"), wholeMinutes(seconds)};
}

void fillReview(Task& review, const std::vector<ReviewCandidate>& candidates, int minutes) {
    const std::unordered_set<std::string> held(review.cards.begin(), review.cards.end());
    double seconds = review.minutes * 60.0;
    for (const ReviewCandidate& candidate : candidates) {
        if (seconds + candidate.seconds > minutes * 60 || held.contains(candidate.card)) continue;
        seconds += candidate.seconds;
        review.cards.push_back(candidate.card);
    }
    review.title = "Review " + counted(std::ssize(review.cards), "card");
    review.minutes = wholeMinutes(seconds);
}

}  // namespace ridgepoint
