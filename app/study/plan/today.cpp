#include "app/study/plan/today.h"

#include "app/study/plan/forecast.h"
#include "app/study/plan/pinned_list.h"
#include "app/study/plan/plan_inputs.h"
#include "app/study/plan/typed_settings.h"
#include "base/names.h"
#include "base/text.h"
#include "curriculum/planning/work.h"

#include <algorithm>

namespace ridgepoint {
namespace {

std::optional<TodayTask> onTodaysList(Study& study, std::string_view name) {
    const std::vector<TodayTask> list = pinnedList(study);
    if (const auto number = parseNumber<std::size_t>(name)) {
        if (*number >= 1 && *number <= list.size()) return list[*number - 1];
        throw badInput("Today's list has {}, so there is no number {}.", counted(std::ssize(list), "task"), *number);
    }
    for (const TodayTask& listed : list)
        if (listed.task.id() == name) return listed;
    return std::nullopt;
}

// The parts that the plan holds, then every whole task, planned or not.
std::vector<Task> knownTasks(Study& study) {
    std::vector<Task> tasks;
    const auto add = [&](const std::vector<Task>& more) { tasks.insert(tasks.end(), more.begin(), more.end()); };
    for (const PlanDay& day : plan(study).days) add(day.tasks);
    for (const Topic& topic : study.curriculum().topics) {
        add(tasksOf(study.curriculum(), topic));
        add(resourceTasks(topic, ResourceRole::Alternative));
        add(resourceTasks(topic, ResourceRole::Deeper));
    }
    return tasks;
}

Task knownTask(Study& study, std::string_view name) {
    const std::vector<Task> tasks = knownTasks(study);
    std::vector<Names> names;
    for (const Task& task : tasks) names.push_back({task.id()});
    return tasks[matchName("task", name, names)];
}

// As typed; else the time since the day's last action, if that is near enough to the estimate to be one sitting.
std::optional<double> minutesTaken(Study& study, const Task& task, std::string_view took) {
    if (!took.empty()) return readMinutes(took);
    constexpr double quickest = 0.4;
    constexpr double slowest = 2.5;
    const Log& log = study.log();
    std::int64_t last = 0;
    if (!log.reviews.empty()) last = log.reviews.back().when.unixSeconds;
    if (!log.taskMarks.empty()) last = std::max(last, log.taskMarks.back().when.unixSeconds);
    if (!log.labRuns.empty()) last = std::max(last, log.labRuns.back().when.unixSeconds);
    const double minutes = static_cast<double>(study.now().unixSeconds - last) / 60;
    if (minutes < quickest * task.minutes || minutes > slowest * task.minutes) return std::nullopt;
    return minutes;
}

void mark(Study& study, const Task& task, bool skipped, std::string_view took = {}) {
    const std::optional<double> minutes = skipped ? std::nullopt : minutesTaken(study, task, took);
    study.record(fmt::format("{} {}", skipped ? "Skipped" : "Finished", task.title), [&](Action& action) {
        action.add(TaskMark{task.key(), skipped, task.part, task.minutes, !skipped && task.isLastPart});
        if (minutes) action.add(timeDocument(task, *minutes));
    });
}

}  // namespace

const Task* Today::next() const {
    const auto open = std::ranges::find(tasks, TaskState::Open, &TodayTask::state);
    return open != tasks.end() ? &open->task : nullptr;
}

int Today::minutesIn(TaskState state) const {
    int minutes = 0;
    for (const TodayTask& listed : tasks) minutes += listed.state == state ? listed.task.minutes : 0;
    return minutes;
}

Today today(Study& study) {
    const Day date = study.studyDay();
    Today result{date, study.progress().availability.minutesOn(date), pinnedList(study)};
    result.news = pinnedNews(study);
    for (const InterviewView& interview : listInterviews(study))
        if (interview.daysLeft >= 0 && !result.nextInterview) result.nextInterview = interview;
    return result;
}

Task finishTask(Study& study, std::string_view task, std::string_view took) {
    return study.alone([&] {
        if (const auto listed = onTodaysList(study, task)) {
            if (listed->state != TaskState::Done) mark(study, listed->task, false, took);
            return listed->task;
        }
        Task known = knownTask(study, task);
        if (known.kind == TaskKind::Review)
            throw badInput("That review is for {}, and cannot be done early.", known.subject);
        if (!isFinished(study.progress(), known.kind, known.subject)) mark(study, known, false, took);
        return known;
    });
}

Task skipTask(Study& study, std::string_view task) {
    return study.alone([&] {
        const auto listed = onTodaysList(study, task);
        if (!listed)
            throw badInput("{} is not on today's list. Mark it as done to take it off the plan.",
                           knownTask(study, task).id());
        if (listed->state == TaskState::Done)
            throw badInput("{} is done already, so it cannot be skipped.", listed->task.id());
        if (listed->state == TaskState::Open) mark(study, listed->task, true);
        return listed->task;
    });
}

Plan plan(Study& study) {
    const PlanStart start = startFromTodaysList(study);
    return makePlan(study.curriculum(), study.progress(), start);
}

std::string fitSummary(const Plan& plan) {
    int planned = 0;
    for (const PlanDay& day : plan.days) planned += day.plannedMinutes();
    int needed = 0;
    int optional = 0;
    int later = 0;
    for (const LeftOut& left : plan.leftOut) {
        if (!left.optional) needed += left.task.minutes;
        if (left.reason == CutReason::FurtherReading) optional += left.task.minutes;
        if (left.reason == CutReason::AfterThisPlan) later += left.task.minutes;
    }

    const std::string laid =
        fmt::format("The plan holds {} over {}.", durationText(planned), counted(std::ssize(plan.days), "day"));
    const auto isCards = [](const LeftOut& left) { return left.task.kind == TaskKind::Review && !left.optional; };
    if (const auto cards = std::ranges::find_if(plan.leftOut, isCards); cards != plan.leftOut.end())
        return fmt::format(
            "{} Another {} does not fit, with {} that no review reaches: more hours a day would make room.", laid,
            durationText(needed), cards->task.title);
    if (needed > 0)
        return fmt::format("{} Another {} does not fit: more hours a day would make room.", laid, durationText(needed));
    if (later > 0) return fmt::format("{} Another {} comes after it.", laid, durationText(later));
    if (optional > 0) return fmt::format("{} All fits but {} of further reading.", laid, durationText(optional));
    return laid + " Everything fits.";
}

}  // namespace ridgepoint
