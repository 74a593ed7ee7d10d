#include "app/study/plan/forecast.h"

#include "app/study/cards/own_cards.h"
#include "app/study/plan/pinned_list.h"
#include "app/study/plan/plan_inputs.h"
#include "curriculum/planning/likely_answers.h"
#include "curriculum/planning/planner.h"

#include <span>

namespace ridgepoint {

PlanStart emptyStart(Study& study, Day day) { return {.today = day, .ownCards = activeOwnCardKeys(study)}; }

PlanStart startFromTodaysList(Study& study) {
    PlanStart start = emptyStart(study, study.studyDay());
    start.isClosed = true;
    const std::vector<TodayTask> list = pinnedList(study);
    const Progress& progress = study.progress();
    for (auto [task, state] : list) {
        if (state == TaskState::Skipped) {
            start.skipped.insert(task.key());
            continue;
        }
        start.kept.push_back(task);
        // A lab that has just failed is not counted on, so the days ahead have time for it until it passes.
        const bool isFailing =
            task.kind == TaskKind::Lab && task.isLastPart && progress.lab(task.subject).lastFailed == start.today;
        if (state == TaskState::Done || isFailing) continue;
        std::erase_if(task.cards, [&](const std::string& card) { return isReviewed(progress, card, start.today); });
        start.open.push_back(std::move(task));
    }
    return start;
}

Forecast::Forecast(Study& study)
    : m_curriculum(study.curriculum()), m_now(study.progress()), m_start(startFromTodaysList(study)),
      m_plan(makePlan(m_curriculum, m_now, m_start)) {}

Progress Forecast::progressOn(Day day) const {
    Progress progress = m_now;
    LikelyAnswers answers(m_curriculum, usualLuck);  // the same misses that the plan's reviews allow for
    for (const Task& task : m_start.open) answers.play(task, m_start.today, progress);
    for (const PlanDay& planned : std::span(m_plan.days).subspan(1)) {
        if (planned.date >= day) break;
        for (const Task& task : planned.tasks) answers.play(task, planned.date, progress);
    }
    return progress;
}

}  // namespace ridgepoint
