#include "curriculum/planning/estimates.h"

#include <algorithm>
#include <cmath>

namespace ridgepoint {

Estimates::Estimates(const Curriculum& curriculum, const Progress& progress) {
    const auto addTimed = [&](TaskKind kind, const std::string& id, int minutes) {
        const auto taken = progress.habits.minutesTaken.find(taskKey(kind, id));
        if (taken != progress.habits.minutesTaken.end()) add(kind, taken->second, minutes);
    };
    const auto addAnswered = [&](TaskKind kind, const std::string& id, double seconds) {
        const CardState* card = progress.card(taskKey(kind, id));
        if (card != nullptr && !card->recentSeconds.empty()) add(kind, card->recentSeconds.front(), seconds);
    };
    for (const Topic& topic : curriculum.topics) {
        addTimed(TaskKind::Lesson, topic.id, topic.lessonMinutes);
        for (const Resource& resource : topic.resources) addTimed(TaskKind::Resource, resource.id, resource.minutes);
    }
    for (const LabOutline& lab : curriculum.labs) addTimed(TaskKind::Lab, lab.id, lab.minutes);
    for (const Drill& drill : curriculum.drills) addAnswered(TaskKind::Drill, drill.id, drill.seconds);
    for (const Question& question : curriculum.questions)
        addAnswered(TaskKind::Question, question.id, question.minutes * 60.0);
}

void Estimates::add(TaskKind kind, double taken, double estimated) {
    constexpr double furthest = 3;  // an interruption or a glance must not swing the plan
    if (estimated <= 0) return;
    Ratios& ratios = m_ratios[kind];
    ratios.sumOfLogs += std::log(std::clamp(taken / estimated, 1 / furthest, furthest));
    ++ratios.count;
}

double Estimates::pace(TaskKind kind) const {
    constexpr int authorsWeight = 3;  // in timed tasks
    const auto ratios = m_ratios.find(kind);
    return ratios == m_ratios.end() ? 1 : std::exp(ratios->second.sumOfLogs / (ratios->second.count + authorsWeight));
}

int Estimates::minutesFor(const Task& task) const {
    return std::max(1, static_cast<int>(std::lround(task.minutes * pace(task.kind))));
}

double firstTryOdds(const Habits& habits) {
    constexpr double usualOdds = 0.76;  // as in the defaults of the fsrs-rs simulator
    constexpr double usualWeight = 12;  // in tries
    return (habits.firstTriesPassed + usualOdds * usualWeight) / (habits.firstTries + usualWeight);
}

}  // namespace ridgepoint
