#include "app/study/readiness/outlook.h"

#include "app/study/plan/forecast.h"
#include "app/study/plan/today.h"
#include "base/names.h"
#include "base/percent.h"
#include "base/text.h"
#include "curriculum/planning/backlog.h"
#include "curriculum/planning/estimates.h"
#include "curriculum/planning/work.h"
#include "curriculum/topic_choice.h"

#include <algorithm>

namespace ridgepoint {
namespace {

constexpr int halfHour = 30;

std::optional<Boost> boostOf(Study& study, const TopicReadiness& standing, const Estimates& estimates) {
    std::set<std::string> lacking;
    for (const ItemStatus& item : standing.items)
        for (const EvidenceStatus& one : item.evidence)
            if (!item.ticked() && !one.holds) lacking.insert(one.evidence.subjectKey());
    if (lacking.empty() || standing.weight == 0 || isSetAside(study.progress(), standing.id)) return std::nullopt;
    if (!isFinished(study.progress(), TaskKind::Lesson, standing.id))
        lacking.insert(taskKey(TaskKind::Lesson, standing.id));

    std::vector<Task> tasks = tasksOf(study.curriculum(), *findById(study.curriculum().topics, standing.id));
    std::erase_if(tasks, [&](const Task& task) { return !lacking.contains(task.key()); });
    if (tasks.empty()) return std::nullopt;
    for (Task& task : tasks) task.minutes = estimates.minutesFor(task);
    return Boost{standing.id, standing.title, standing.weight * (1 - standing.fraction),
                 PlanDay{.tasks = tasks}.plannedMinutes(), tasks.front()};
}

Progress withHalfHourMore(Progress progress, Day today) {
    for (Day day = today; day <= planEnd(progress, today); day += Days(1))
        if (const int minutes = progress.availability.minutesOn(day);
            minutes > 0 && progress.nextInterviewDay(day) != day)
            progress.availability.byDate[day] = minutes + halfHour;
    return progress;
}

int minutesShort(const Plan& plan) {
    int minutes = 0;
    for (const LeftOut& left : plan.leftOut) minutes += left.optional ? 0 : left.task.minutes;
    return minutes;
}

}  // namespace

std::vector<Boost> topBoosts(Study& study, const CompanyReadiness& readiness) {
    constexpr std::size_t most = 3;
    const Estimates estimates(study.curriculum(), study.progress());
    std::vector<Boost> boosts;
    for (const TopicReadiness& topic : readiness.now.topics)
        if (const auto boost = boostOf(study, topic, estimates)) boosts.push_back(*boost);
    std::ranges::stable_sort(boosts, std::greater(), &Boost::gain);
    boosts.resize(std::min(boosts.size(), most));
    return boosts;
}

HalfHourMore halfHourMore(Study& study, const Plan& laid) {
    if (minutesShort(laid) == 0) return {};
    PlanStart start = startFromTodaysList(study);
    start.isClosed = false;
    const Progress progress = withHalfHourMore(study.progress(), start.today);
    HalfHourMore more{minutesShort(laid) - minutesShort(makePlan(study.curriculum(), progress, start))};

    const auto expected = expectedProgress(study.curriculum(), progress, start);
    std::vector<std::string> gains;
    for (CompanyReadiness& company : readiness(study)) {
        if (!company.date) continue;
        const double from = company.onTheDay;
        addForecast(study, expected, company);
        more.gains.push_back({company.company->id, from, company.onTheDay});
        if (percentText(from) == percentText(company.onTheDay)) continue;
        gains.push_back(
            fmt::format("{} from {} to {}", company.company->name, percentText(from), percentText(company.onTheDay)));
    }
    const std::string effect =
        gains.empty() ? "" : ", and take readiness on the day for " + joined(gains, ", and for ");
    if (more.minutes > 0)
        more.text = fmt::format("Another half hour a day would fit in {} more{}.", durationText(more.minutes), effect);
    return more;
}

}  // namespace ridgepoint
