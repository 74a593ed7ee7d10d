#include "app/study/plan/move_task.h"

#include "app/study/plan/forecast.h"
#include "app/study/plan/plan_inputs.h"
#include "app/study/plan/today.h"
#include "app/study/plan/typed_settings.h"
#include "base/names.h"
#include "base/text.h"
#include "curriculum/topic_choice.h"

#include <algorithm>

namespace ridgepoint {
namespace {

bool holdsTask(const PlanDay& day, const std::string& key) {
    return std::ranges::count(day.tasks, key, &Task::key) > 0;
}

Task taskOf(const Plan& laid, std::string_view name) {
    std::vector<Task> tasks;
    for (const PlanDay& day : laid.days) tasks.insert(tasks.end(), day.tasks.begin(), day.tasks.end());
    for (const LeftOut& left : laid.leftOut) tasks.push_back(left.task);
    std::vector<Names> names;
    for (const Task& task : tasks) {
        if (task.key() == name || task.id() == name) return task;
        names.push_back({task.id()});
    }
    return tasks[matchName("task in the plan", name, names)];
}

// A lesson waits for every lesson that is planned before it, and other work for its own topic's.
std::string whyTooEarly(const Plan& laid, const Task& task, Day day) {
    const bool isLesson = task.kind == TaskKind::Lesson;
    for (const PlanDay& planned : laid.days)
        for (const Task& other : planned.tasks) {
            if (other.key() == task.key()) return "";
            if (other.kind != TaskKind::Lesson || planned.date <= day || (!isLesson && other.topic != task.topic))
                continue;
            return fmt::format("The lesson \"{}\" comes first{}, and it is on {}.{}", other.title,
                               isLesson ? " in the order of preparation" : "", shortDate(planned.date),
                               isLesson ? " To have a topic sooner, pin it." : "");
        }
    return "";
}

std::string whyNotMove(Study& study, const Plan& laid, const Task& task, Day day) {
    if (task.kind == TaskKind::Review) return "Reviews follow what is due. Skip today's, or change that day's hours.";
    if (choiceOf(study.progress(), task.topic) == TopicChoice::Dropped)
        return "You dropped its topic. Reset that first.";
    const auto planned = std::ranges::find(laid.days, day, &PlanDay::date);
    if (planned == laid.days.end()) return fmt::format("The plan ends on {}.", shortDate(laid.days.back().date));
    if (planned->budgetMinutes == 0) return "It is a day off. Give it some hours first.";
    if (!planned->note.empty()) return "An interview's day and its eve hold nothing new.";
    return task.kind == TaskKind::Mock ? "" : whyTooEarly(laid, task, day);
}

// Plans as the move would, with today's list made again if the move touches it.
bool wouldLand(Study& study, const Task& task, Day day, bool touchesToday) {
    PlanStart start = startFromTodaysList(study);
    if (touchesToday) {
        std::erase_if(start.kept,
                      [&](const Task& kept) { return std::ranges::count(start.open, kept.id(), &Task::id) > 0; });
        start.open.clear();
        start.isClosed = false;
    }
    Progress progress = study.progress();
    progress.movedTasks[task.key()] = day;
    const Plan trial = makePlan(study.curriculum(), progress, start);
    return holdsTask(trial.days.at(daysBetween(start.today, day)), task.key());
}

}  // namespace

std::string moveTask(Study& study, std::string_view task, std::string_view date) {
    const Plan laid = plan(study);
    const Task moved = taskOf(laid, task);
    if (trimmed(date).empty()) {
        if (study.progress().movedTasks.contains(moved.key()))
            study.record("Left the day of " + moved.title + " to the planner",
                         [&](Action& action) { action.add(moveDocument(moved.key(), std::nullopt)); });
        return fmt::format("The planner chooses the day for \"{}\".", moved.title);
    }
    const Day day = readComingDate(date, study.studyDay());
    const auto refusal = [&](const std::string& why) {
        return badInput("\"{}\" cannot move to {}. {}", moved.title, shortDate(day), why);
    };
    for (const TodayTask& listed : today(study).tasks)
        if (listed.task.id() == moved.id() && listed.state == TaskState::Done) throw refusal("It is done already.");
    if (const std::string why = whyNotMove(study, laid, moved, day); !why.empty()) throw refusal(why);
    const bool touchesToday = day == study.studyDay() || holdsTask(laid.days.front(), moved.key());
    if (!wouldLand(study, moved, day, touchesToday))
        throw refusal(
            moved.kind == TaskKind::Mock
                ? "A mock is held two to four days before its interview, on a day with time for it."
                : "That day has no room for it, or comes before what it builds on, or after the round that needs it.");
    const std::string summary = fmt::format("Moved \"{}\" to {}", moved.title, shortDate(day));
    study.record(summary, [&](Action& action) {
        action.add(moveDocument(moved.key(), day));
        if (touchesToday) action.add(todayChangeDocument(OpenTasks::Replanned));
    });
    return summary + ".";
}

}  // namespace ridgepoint
