#include "curriculum/planning/likely_answers.h"

#include "curriculum/planning/estimates.h"
#include "curriculum/planning/work.h"

#include <cmath>
#include <numbers>

namespace ridgepoint {

void LikelyAnswers::play(const Task& task, Day day, Progress& progress) {
    const bool isCard = task.kind == TaskKind::Drill || task.kind == TaskKind::Question;
    for (const std::string& card : task.cards) answer(card, day, progress);
    if (isCard && task.isLastPart) answer(task.key(), day, progress);
    if (task.kind != TaskKind::Review) assumeWorked(m_curriculum, task, day, progress);
}

void LikelyAnswers::answer(const std::string& card, Day day, Progress& progress) {
    constexpr double hardShare = 0.2;  // of passes
    m_draw = std::fmod(m_draw + std::numbers::phi, 1);
    const CardState* state = progress.card(card);
    const double odds = state != nullptr ? state->recallOn(day) : firstTryOdds(progress.habits);
    if (m_draw < odds) return progress.review(card, day, m_draw < hardShare * odds ? Rating::Hard : Rating::Good);
    progress.review(card, day, Rating::Again);
    if (!isAnsweredOnceADay(card)) progress.review(card, day, Rating::Good);
}

}  // namespace ridgepoint
