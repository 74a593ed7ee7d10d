#include "curriculum/mock_draw.h"

#include "curriculum/bank.h"

#include <algorithm>
#include <cmath>
#include <random>

namespace ridgepoint {
namespace {

constexpr int followUpMinutes = 2;
constexpr std::size_t drillsInTest = 3;
constexpr double shareOffTheRounds = 0.03;  // for a reported question on a topic that no round weighs

// How many times likelier than one that is firmly known.
constexpr double needOfMissed = 12;
constexpr double needOfUnseen = 8;
constexpr double needOfSeenToday = 0.2;

struct Candidate {
    DrawnStep step;
    double weight = 1;
    int difficulty = 0;
};
using Candidates = std::vector<Candidate>;

Candidate candidate(const Question& question) {
    const int minutes = question.minutes + (question.followUps.empty() ? 0 : followUpMinutes);
    return {{{EvidenceKind::Question, question.id}, question.title, minutes}, 1, question.difficulty};
}

Candidate candidate(const Drill& drill) {
    return {{{EvidenceKind::Drill, drill.id}, drill.title, wholeMinutes(drill.seconds)}};
}

Candidate candidate(const Chain& chain) {
    return {{{EvidenceKind::Chain, chain.id}, chain.title, wholeMinutes(chain.seconds)}};
}

Candidate candidate(const LabOutline& lab) { return {{{EvidenceKind::Lab, lab.id}, lab.title, lab.minutes}}; }

template <class Thing>
Candidates onTopics(const std::vector<Thing>& things, const std::map<std::string, double>& shares) {
    Candidates candidates;
    for (const Thing& thing : things)
        if (const auto share = shares.find(thing.topic.text); share != shares.end())
            candidates.emplace_back(candidate(thing)).weight = share->second;
    return candidates;
}

class Drawer {
public:
    explicit Drawer(const MockDraw& draw) : m_draw(draw), m_random(draw.seed), m_minutesLeft(draw.minutes) {}

    // Up to `most` of them, within `minutes` and the time that is left, from easy to hard.
    std::vector<DrawnStep> take(const Candidates& candidates, std::size_t most, int minutes) {
        minutes = std::min(minutes, m_minutesLeft);
        Candidates taken;
        for (const Candidate& one : shuffled(candidates)) {
            if (taken.size() == most || one.step.minutes > minutes) continue;
            minutes -= one.step.minutes;
            m_minutesLeft -= one.step.minutes;
            taken.push_back(one);
        }
        std::ranges::stable_sort(taken, {}, &Candidate::difficulty);
        std::vector<DrawnStep> steps;
        for (const Candidate& one : taken) steps.push_back(one.step);
        return steps;
    }

    std::vector<DrawnStep> fill(const Candidates& candidates) {
        return take(candidates, candidates.size(), m_minutesLeft);
    }

private:
    [[nodiscard]] double need(const Evidence& subject) const {
        const Progress& progress = m_draw.progress;
        const CardState* card = progress.card(subject.subjectKey());
        if (card != nullptr && card->lastDay == m_draw.day) return needOfSeenToday;
        if (progress.gaps.contains(subject.subjectKey())) return needOfMissed;
        if (subject.kind == EvidenceKind::Lab) return progress.lab(subject.id).passedUnaided ? 1 : needOfUnseen;
        if (card == nullptr) return needOfUnseen;
        return card->lastPassed() ? std::lerp(needOfMissed, 1.0, card->recallOn(m_draw.day)) : needOfMissed;
    }

    // A race of exponential clocks, one for each at the rate of its weight, samples them without replacement.
    Candidates shuffled(Candidates candidates) {
        for (Candidate& one : candidates) {
            const double uniform = (static_cast<double>(m_random() >> 11) + 0.5) * 0x1p-53;
            one.weight = -std::log(uniform) / (one.weight * need(one.step.subject));
        }
        std::ranges::sort(candidates, {}, &Candidate::weight);
        return candidates;
    }

    const MockDraw& m_draw;
    std::mt19937_64 m_random;
    int m_minutesLeft;
};

double favourOf(Standing standing) {
    constexpr double reported = 6;
    constexpr double fitting = 2;
    if (standing == Standing::Reported) return reported;
    return standing == Standing::Fits ? fitting : 1;
}

// A topic's share is spread over its questions, so that one with many is not asked the more for it.
Candidates weighedBank(const std::vector<BankQuestion>& bank, const std::map<std::string, double>& shares,
                       bool takesAllReported) {
    std::map<std::string, int> counts;
    for (const BankQuestion& one : bank) ++counts[one.question->topic.text];
    Candidates candidates;
    for (const auto& [question, standing] : bank) {
        const std::string& topic = question->topic.text;
        if (!shares.contains(topic) && !takesAllReported) continue;
        const double share = shares.contains(topic) ? shares.at(topic) : shareOffTheRounds;
        candidates.emplace_back(candidate(*question)).weight = favourOf(standing) * share / counts[topic];
    }
    return candidates;
}

// One that would leave most of the round idle is set only for want of another. Where none fits in the round, each is
// cut to it: running out of time is part of a coding round.
Candidates labsFor(const MockDraw& draw, const std::map<std::string, double>& shares) {
    Candidates labs = onTopics(draw.curriculum.labs, shares);
    const auto fits = [&](const Candidate& lab) { return lab.step.minutes <= draw.minutes; };
    const auto isSlight = [&](const Candidate& lab) { return 3 * lab.step.minutes <= draw.minutes; };
    if (std::ranges::any_of(labs, [&](const Candidate& lab) { return fits(lab) && !isSlight(lab); }))
        std::erase_if(labs, isSlight);
    if (std::ranges::none_of(labs, fits))
        for (Candidate& lab : labs) lab.step.minutes = draw.minutes;
    return labs;
}

std::vector<DrawnStep> operator+(std::vector<DrawnStep> first, const std::vector<DrawnStep>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

}  // namespace

std::vector<DrawnStep> drawRound(const MockDraw& draw, const Company& company, const Track& track, const Round* round) {
    const auto shares = topicShares(round != nullptr ? std::vector{*round} : track.rounds);
    Drawer drawer(draw);
    const Candidates questions = weighedBank(bankOf(draw.curriculum, company, track), shares, round == nullptr);
    const Candidates labs = round != nullptr && round->isCoding ? labsFor(draw, shares) : Candidates{};
    if (labs.empty()) {
        const auto chain = drawer.take(onTopics(draw.curriculum.chains, shares), 1, draw.minutes / 2);
        return drawer.fill(questions) + chain;
    }
    auto lab = drawer.take(labs, 1, draw.minutes);
    const auto warmUp = drawer.take(questions, 1, draw.minutes);
    lab.front().minutes = draw.minutes - (warmUp.empty() ? 0 : warmUp.front().minutes);
    return warmUp + lab;
}

std::vector<DrawnStep> drawTopicTest(const MockDraw& draw, const Topic& topic) {
    const std::map<std::string, double> shares{{topic.id, 1}};
    Drawer drawer(draw);
    const auto drills = drawer.take(onTopics(draw.curriculum.drills, shares), drillsInTest, draw.minutes / 3);
    const auto chain = drawer.take(onTopics(draw.curriculum.chains, shares), 1, draw.minutes / 3);
    return drills + drawer.fill(onTopics(draw.curriculum.questions, shares)) + chain;
}

std::vector<DrawnStep> mustKnowSteps(const Curriculum& curriculum) {
    std::vector<DrawnStep> steps;
    for (const Topic* topic : allTopicsInOrder(curriculum))
        for (const Question* question : ofTopic(curriculum.questions, *topic))
            if (question->mustKnow)
                steps.push_back({{EvidenceKind::Question, question->id}, question->title, question->minutes});
    return steps;
}

}  // namespace ridgepoint
