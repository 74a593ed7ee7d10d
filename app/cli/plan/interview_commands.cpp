#include "app/cli/command_groups.h"
#include "app/cli/plan/task_text.h"
#include "app/study/plan/hours_edits.h"
#include "app/study/plan/interview_details.h"
#include "app/study/plan/interviews.h"
#include "app/study/plan/today.h"

namespace ridgepoint::cli {
namespace {

using enum Parameter::Use;

Json toJson(const InterviewView& view) {
    const Interview& interview = view.interview;
    Json rounds = Json::object();
    for (const auto& [round, date] : interview.roundDates) rounds[round] = isoDate(date);
    return {{"id", interview.id},
            {"company", interview.company},
            {"track", interview.track},
            {"date", isoDate(interview.date)},
            {"days_left", view.daysLeft},
            {"round_dates", rounds},
            {"gpu", interview.gpu.empty() ? Json() : Json(interview.gpu)}};
}

// What the last change did to the plan.
std::string planAfter(const Call& call) {
    return newsText(today(call.study).news) + wrapped(fitSummary(plan(call.study)));
}

Reply changed(const Call& call, const InterviewView& view) {
    return {toJson(view), fmt::format("Interview {}: {}, {}, on {} ({}).\n{}Next: ridgepoint today\n",
                                      view.interview.id, view.companyName, view.trackName,
                                      shortDate(view.interview.date), daysAwayText(view.daysLeft), planAfter(call))};
}

Reply add(const Call& call) {
    const Arguments& given = call.arguments;
    return changed(call, addInterview(call.study, {given.text("COMPANY"), given.text("--track"), given.text("DATE"),
                                                   given.text("--gpu")}));
}

Reply move(const Call& call) {
    return changed(call, moveInterview(call.study, call.arguments.number("ID"), call.arguments.text("DATE")));
}

Reply round(const Call& call) {
    const int id = call.arguments.number("ID");
    const std::string said = setRoundDate(call.study, id, call.arguments.text("ROUND"), call.arguments.text("DATE"));
    return {{{"id", id}, {"message", said}}, wrapped(said) + planAfter(call)};
}

Reply gpu(const Call& call) {
    const int id = call.arguments.number("ID");
    const std::string said = setTeamGpu(call.study, id, call.arguments.text("GPU"));
    return {{{"id", id}, {"message", said}}, wrapped(said)};
}

Reply remove(const Call& call) {
    const int id = call.arguments.number("ID");
    removeInterview(call.study, id);
    return {{{"id", id}}, fmt::format("Removed interview {}. \"ridgepoint undo\" brings it back.\n", id)};
}

Reply list(const Call& call) {
    Json interviews = Json::array();
    std::vector<Row> rows;
    for (const InterviewView& view : listInterviews(call.study)) {
        interviews.push_back(toJson(view));
        rows.push_back({std::to_string(view.interview.id), view.companyName, view.trackName,
                        isoDate(view.interview.date), daysAwayText(view.daysLeft), view.interview.gpu});
        for (const RoundDate& own : roundDates(call.study, view.interview))
            if (own.isOwn) rows.push_back({"", "", "  " + own.name, isoDate(own.date)});
    }
    return {{{"interviews", interviews}},
            rows.empty() ? "No interviews. Add one: ridgepoint interview add COMPANY DATE\n" : table(rows, "r")};
}

Reply hours(const Call& call) {
    const std::string summary = setHours(call.study, call.arguments.text("H"), call.arguments.text("--on"));
    return {{{"message", summary}}, summary + ".\n" + planAfter(call)};
}

}  // namespace

Commands interviewCommands() {
    const Parameter id{"ID", "from \"interview list\""};
    const Parameter date{"DATE", "as in 2027-01-25"};
    return {
        {"interview", "Add, list, move or remove interviews", {}, list},
        {"interview add",
         "Plan for an interview",
         {{"COMPANY", "such as nvidia"},
          date,
          {"--track", "the team's track; the company's first by default", Optional},
          {"--gpu", "the GPU that the team works on, which drills then favour", Optional}},
         add},
        {"interview list", "List the interviews", {}, list},
        {"interview move", "Change an interview's date", {id, date}, move},
        {"interview round",
         "Give one round an earlier date of its own",
         {id, {"ROUND", "from \"company show\""}, {"DATE", "or \"none\" for the interview's"}},
         round},
        {"interview gpu", "Name the GPU that the team works on", {id, {"GPU", "such as a100-80gb, or \"none\""}}, gpu},
        {"interview remove", "Remove an interview", {id}, remove},
        {"hours",
         "Set the time that you have each day",
         {{"H", "as in 2, 1.5, 1:30 or 90m"}, {"--on", "only on this weekday or date", Optional}},
         hours},
    };
}

}  // namespace ridgepoint::cli
