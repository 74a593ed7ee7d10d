#include "app/cli/command_groups.h"
#include "app/cli/plan/task_text.h"
#include "app/study/data/destination.h"
#include "app/study/plan/move_task.h"
#include "app/study/plan/plan_edits.h"
#include "app/study/plan/plan_export.h"
#include "app/study/plan/plan_markdown.h"
#include "app/study/plan/today.h"
#include "app/study/readiness/outlook.h"
#include "base/files.h"
#include "base/text.h"

namespace ridgepoint::cli {
namespace {

using enum Parameter::Use;

Row rowOf(const Task& task, const Console& console) {
    return {"  " + std::string(kindName(task.kind)), durationText(task.minutes),
            task.title + "  " + console.paint(Tone::Muted, task.id())};
}

std::string daysText(const Plan& laid, const Console& console) {
    std::vector<Row> rows;
    for (const PlanDay& day : laid.days) {
        const std::string note = day.note.empty() ? "" : ". " + day.note;
        rows.push_back({console.paint(Tone::Strong, shortDate(day.date)), durationText(day.plannedMinutes()),
                        console.paint(Tone::Muted, "of " + durationText(day.budgetMinutes) + note)});
        for (const Task& task : day.tasks) rows.push_back(rowOf(task, console));
        rows.emplace_back();
    }
    return table(rows, "lr");
}

// Under each reason: every task, or else a line for each topic.
std::string leftOutText(const Plan& laid, const Call& call) {
    const Console& console = call.console;
    std::map<CutReason, std::vector<Task>> byReason;
    for (const LeftOut& left : laid.leftOut) byReason[left.reason].push_back(left.task);
    std::string text;
    for (const auto& [reason, tasks] : byReason) {
        std::map<std::string, PlanDay> byTopic;
        for (const Task& task : tasks) byTopic[task.topic.empty() ? task.title : task.topic].tasks.push_back(task);
        std::vector<Row> rows;
        for (const auto& [topic, work] : byTopic) {
            rows.push_back(
                {"  " + topic, durationText(work.plannedMinutes()), counted(std::ssize(work.tasks), "task")});
            if (!call.arguments.has("--left-out")) continue;
            for (const Task& task : work.tasks) rows.emplace_back(rowOf(task, console)).front().insert(0, "  ");
        }
        text += fmt::format("{} {}.\n{}\n", console.paint(Tone::Warning, "Left out."), reasonText(reason),
                            table(rows, "lr"));
    }
    return text.empty() || call.arguments.has("--left-out") ? text
                                                            : text + "Task by task: ridgepoint plan --left-out\n";
}

Json planJson(const Plan& laid) {
    Json json{{"days", Json::array()}, {"left_out", Json::array()}, {"summary", fitSummary(laid)}};
    for (const PlanDay& day : laid.days) {
        Json tasks = Json::array();
        for (const Task& task : day.tasks) tasks.push_back(taskJson(task));
        json["days"].push_back({{"date", isoDate(day.date)}, {"budget_minutes", day.budgetMinutes}, {"tasks", tasks}});
    }
    for (const LeftOut& left : laid.leftOut) {
        Json entry = taskJson(left.task);
        entry["optional"] = left.optional;
        entry["reason"] = reasonText(left.reason);
        json["left_out"].push_back(entry);
    }
    return json;
}

// Says what was written. Empty if no file was asked for.
std::string exportPlan(const Call& call, const Plan& laid) {
    const auto fileFor = [&](const char* option, const char* example) {
        std::string file = call.arguments.text(option);
        if (file.empty() && call.arguments.has(option))
            throw badInput("Name the file to write, as in {} {}.", option, example);
        if (!file.empty()) checkMayOverwrite(call.study.setup(), file);
        return file;
    };
    const std::string calendar = fileFor("--ics", "plan.ics");
    const std::string markdown = fileFor("--markdown", "plan.md");
    std::string written;
    if (!calendar.empty()) written += wrapped(exportCalendar(call.study, laid, calendar));
    if (!markdown.empty()) {
        writeFile(markdown, planMarkdown(call.study));
        written += wrapped(fmt::format("Wrote the plan to {}.", markdown));
    }
    return written;
}

Reply showPlan(const Call& call) {
    const Plan laid = plan(call.study);
    Json json = planJson(laid);
    if (const std::string written = exportPlan(call, laid); !written.empty()) return {json, written};
    const HalfHourMore more = halfHourMore(call.study, laid);
    json["half_hour_more"] = {{"minutes", more.minutes}, {"companies", Json::array()}};
    for (const HalfHourMore::Gain& gain : more.gains)
        json["half_hour_more"]["companies"].push_back({{"id", gain.company}, {"from", gain.from}, {"to", gain.to}});
    return {json, daysText(laid, call.console) + leftOutText(laid, call) +
                      wrapped(trimmed(fitSummary(laid) + " " + more.text))};
}

Reply said(const std::string& sentence) { return {{{"message", sentence}}, wrapped(sentence)}; }

Reply move(const Call& call) {
    return said(moveTask(call.study, call.arguments.text("TASK"), call.arguments.text("DATE")));
}

Reply swap(const Call& call) {
    const auto idOf = [&](const char* name) { return replaced(call.arguments.text(name), "resource:", ""); };
    return said(swapResource(call.study, idOf("RESOURCE"), idOf("OTHER")));
}

}  // namespace

Commands planCommands() {
    return {
        {"plan",
         "Show every day up to the interview, and what does not fit",
         {{"--left-out", "name each task that is left out", Flag},
          {"--ics", "write the plan to this calendar file", Optional},
          {"--markdown", "write the plan to this Markdown file", Optional}},
         showPlan},
        {"move",
         "Put a task on a day of your choice",
         {{"TASK", "its id, from \"plan\""}, {"DATE", "with none, the planner chooses again", Optional}},
         move},
        {"swap",
         "Read a resource's alternative in its place",
         {{"RESOURCE", "the one in the plan"}, {"OTHER", "its first alternative by default", Optional}},
         swap},
    };
}

}  // namespace ridgepoint::cli
