#include "app/cli/command_groups.h"
#include "app/cli/plan/task_text.h"
#include "app/study/plan/next_round.h"
#include "app/study/plan/plan_edits.h"
#include "app/study/plan/steady_pace.h"
#include "app/study/plan/today.h"
#include "app/study/undo.h"

namespace ridgepoint::cli {
namespace {

Json toJson(const Today& day) {
    Json json{{"date", isoDate(day.date)},
              {"budget_minutes", day.budgetMinutes},
              {"tasks", Json::array()},
              {"skipped", Json::array()},
              {"news", day.news}};
    for (const auto& [task, state] : day.tasks) {
        Json entry = taskJson(task);
        entry["done"] = state == TaskState::Done;
        json[state == TaskState::Skipped ? "skipped" : "tasks"].push_back(entry);
    }
    return json;
}

std::string headline(const Today& day, const Call& call) {
    std::string text = fmt::format("{}  {} of {} done", call.console.paint(Tone::Strong, shortDate(day.date)),
                                   durationText(day.minutesIn(TaskState::Done)),
                                   durationText(day.minutesIn(TaskState::Done) + day.minutesIn(TaskState::Open)));
    if (const std::optional<NextRound> round = nextRound(call.study))
        text += fmt::format("; {} ({}) {}", round->companyName, round->names, daysAwayText(round->daysLeft));
    else if (const auto& next = day.nextInterview)
        text += fmt::format("; {} {}", next->companyName, daysAwayText(next->daysLeft));
    return text;
}

std::string checklist(const Today& day, const Call& call) {
    std::vector<Row> rows;
    for (const auto& [task, state] : day.tasks) {
        const std::string box = state == TaskState::Done ? call.console.paint(Tone::Good, "[x]") : "[ ]";
        rows.push_back({std::to_string(rows.size() + 1), state == TaskState::Skipped ? "[-]" : box,
                        std::string(kindName(task.kind)), durationText(task.minutes), task.title});
    }
    std::string next = day.tasks.empty() ? "Nothing is planned for today." : "That is all for today.";
    if (const Task* task = day.next()) next = "Next: " + commandFor(*task);
    return fmt::format("{}\n\n{}\n{}\n", headline(day, call), table(rows, "rllr"), next);
}

Reply dayAfter(const Call& call, const std::string& news) {
    const Today day = today(call.study);
    return {toJson(day), news + checklist(day, call)};
}

Reply showToday(const Call& call) {
    const Arguments& given = call.arguments;
    if (given.has("--only")) return dayAfter(call, onlyHave(call.study, given.text("--only")) + "\n\n");
    const std::string news = newsText(today(call.study).news);
    Reply reply = dayAfter(call, news.empty() ? "" : news + "\n");
    if (hasToldNothing(call.study))
        reply.text =
            fmt::format("To begin, name your interview and the time that you have:\n\n"
                        "  ridgepoint interview add nvidia {} --track libraries\n"
                        "  ridgepoint hours 2\n  ridgepoint today\n\n"
                        "With no interview yet, set only the hours, for a steady pace through the core topics.\n",
                        isoDate(call.study.studyDay() + Days(21)));
    return reply;
}

Reply more(const Call& call) { return dayAfter(call, giveMore(call.study, call.arguments.text("MINUTES")) + "\n\n"); }

Reply finish(const Call& call) {
    const Task task = finishTask(call.study, call.arguments.text("TASK"), call.arguments.text("--took"));
    return dayAfter(call,
                    fmt::format("Done: {}{}\n\n", task.title, task.isReading() ? "" : " (a mark alone ticks no item)"));
}

Reply skip(const Call& call) {
    return dayAfter(call,
                    fmt::format("Skipped for today: {}\n\n", skipTask(call.study, call.arguments.text("TASK")).title));
}

Reply undoLast(const Call& call) {
    const Undone undone = undo(call.study);
    Reply reply = dayAfter(call, fmt::format("Undone: {}\n\n", undone.summary));
    reply.json["undone"] = undone.summary;
    return reply;
}

}  // namespace

Commands dayCommands() {
    using enum Parameter::Use;
    const Parameter task{"TASK", "its id, or its number on today's list"};
    return {
        {"today",
         "Show today's list",
         {{"--only", "shorten the rest of today to this many minutes", Optional}},
         showToday},
        {"more", "Add the work that is next to today's list", {{"MINUTES", "30 by default", Optional}}, more},
        {"done",
         "Mark a task as done",
         {task, {"--took", "the minutes that it took, which estimates learn from", Optional}},
         finish},
        {"skip", "Leave a task for another day", {task}, skip},
        {"undo", "Take back the last action", {}, undoLast},
    };
}

}  // namespace ridgepoint::cli
