#include "curriculum/deck.h"

#include "curriculum/topic_choice.h"

#include <algorithm>

namespace ridgepoint {
namespace {

// A topic that is asked as much as the others weighs 1.
constexpr double lightestAsked = 0.5;
constexpr double heaviestAsked = 3;
constexpr double notAsked = 0.1;
constexpr double laterInterview = 0.5;  // beside the next one

// Beside a drill of the same topic.
constexpr double factWorth = 0.5;
constexpr double longAnswerWorth = 2;
constexpr double expectedQuestion = 1.5;
constexpr double mostForOwnCards = 100;

constexpr double secondTellingShare = 0.5;  // of a question's minutes: its answer has been read once
constexpr double ownCardSeconds = 12;

using Weights = std::map<std::string, double>;

Weights weightsIn(const Curriculum& curriculum, const Track& track) {
    Weights shares = topicWeights(track.rounds);
    double total = 0;
    for (const Round& round : track.rounds)
        if (!round.topics.empty()) total += round.weight;
    const double mean = total > 0 ? total / static_cast<double>(shares.size()) : 1;
    Weights weights;
    for (const Topic* topic : topicsOf(curriculum, track))
        weights[topic->id] = std::clamp(shares[topic->id] / mean, lightestAsked, heaviestAsked);
    return weights;
}

// With no interview ahead, all topics weigh the same.
Weights weightsAhead(const Curriculum& curriculum, const Progress& progress, Day day) {
    Weights weights;
    for (const Interview& interview : progress.interviews) {
        const Track* track = curriculum.track(interview.company, interview.track);
        if (interview.date < day || track == nullptr) continue;
        const double nearness = weights.empty() ? 1 : laterInterview;
        for (const auto& [topic, weight] : weightsIn(curriculum, *track))
            weights[topic] = std::max(weights[topic], nearness * weight);
    }
    if (weights.empty())
        for (const Topic& topic : curriculum.topics) weights[topic.id] = 1;
    std::erase_if(weights, [&](const auto& topic) { return isSetAside(progress, topic.first); });
    return weights;
}

}  // namespace

bool isExpected(const Question& question, const Progress& progress, Day day) {
    return question.mustKnow || std::ranges::any_of(progress.interviews, [&](const Interview& interview) {
               return interview.date >= day &&
                      std::ranges::count(question.reportedAt, interview.company, &PlacedText::text) > 0;
           });
}

double DeckCard::passSeconds(const CardState* state) const {
    constexpr double forWorking = 15;
    constexpr double forMovingOn = 3;
    return usualSeconds(state, authorSeconds) + (kind == EvidenceKind::Drill ? forWorking : forMovingOn);
}

Evidence cardWithKey(std::string_view key) {
    constexpr std::string_view own = "own:";
    if (key.starts_with(own)) return {EvidenceKind::Own, std::string(key.substr(own.size()))};
    return parseEvidence({std::string(key)});
}

std::vector<DeckCard> curriculumDeck(const Curriculum& curriculum, const Progress& progress, Day day) {
    const Weights weights = weightsAhead(curriculum, progress, day);
    std::vector<DeckCard> deck;
    const auto add = [&](EvidenceKind kind, const auto& card, double seconds, double worth) {
        const auto topic = weights.find(card.topic.text);
        const bool isAsked = topic != weights.end();
        deck.push_back({Evidence{kind, card.id}.subjectKey(), kind, card.id, card.topic.text, seconds,
                        worth * (isAsked ? topic->second : notAsked), isAsked});
    };
    for (const Drill& drill : curriculum.drills) add(EvidenceKind::Drill, drill, drill.seconds, 1);
    for (const Drill& card : curriculum.recallCards) add(EvidenceKind::Recall, card, card.seconds, factWorth);
    for (const Chain& chain : curriculum.chains) add(EvidenceKind::Chain, chain, chain.seconds, longAnswerWorth);
    for (const Question& question : curriculum.questions)
        add(EvidenceKind::Question, question, question.minutes * 60 * secondTellingShare,
            longAnswerWorth * (isExpected(question, progress, day) ? expectedQuestion : 1));
    return deck;
}

DeckCard ownDeckCard(std::size_t count) {
    return {.kind = EvidenceKind::Own,
            .authorSeconds = ownCardSeconds,
            .weight = std::min(factWorth, mostForOwnCards / static_cast<double>(std::max<std::size_t>(count, 1)))};
}

}  // namespace ridgepoint
