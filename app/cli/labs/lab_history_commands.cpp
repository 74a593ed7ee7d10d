#include "app/cli/command_groups.h"
#include "app/cli/labs/gpu_report.h"
#include "app/cli/labs/workbench_text.h"
#include "app/cli/reply_parts.h"
#include "app/study/labs/lab_attempts.h"

namespace ridgepoint::cli {
namespace {

Json timeJson(const AttemptTime& time) {
    return {{"gpu", time.gpu}, {"sizes", time.sizes}, {"seconds", time.seconds}, {"may_be_best", time.mayBeBest}};
}

Reply bestsReply(const std::vector<Attempt>& attempts, const Console& console) {
    Reply reply{{{"best", Json::array()}}};
    for (const BestTime& best : bestTimes(attempts)) {
        reply.json["best"].emplace_back(timeJson(best.time))["attempt"] = best.attempt;
        reply.text +=
            wrapped(fmt::format("{}, at {} (attempt {})", best.time.text(), best.time.sizes, best.attempt), 2);
    }
    if (!reply.text.empty()) reply.text = fmt::format("\n{}\n{}", console.paint(Tone::Strong, "Your best"), reply.text);
    return reply;
}

Reply times(const Call& call) {
    const labs::Lab& lab = findLab(call.study, call.arguments.text("ID"));
    const std::optional<TimingReport> recorded = recordedReport(call.study, lab);
    Reply reply = bestsReply(listAttempts(call.study, lab.id), call.console);
    reply.json["recorded"] = recorded ? timingJson(*recorded) : Json();
    reply.text.insert(0, recorded ? timingText(*recorded, call.console) : lab.title + " has no recorded times.\n");
    if (lab.language != labs::Language::Cpp)
        reply.text += fmt::format("\nTo time your own: ridgepoint lab run {} --backend gpu\n", lab.id);
    return reply;
}

Reply attemptsReply(const Call& call) {
    const labs::Lab& lab = findLab(call.study, call.arguments.text("ID"));
    const std::vector<Attempt> attempts = listAttempts(call.study, lab.id);
    Reply reply = bestsReply(attempts, call.console);
    Json& all = reply.json["attempts"] = Json::array();
    std::string text;
    for (const Attempt& attempt : attempts) {
        all.push_back({{"number", attempt.number},
                       {"date", isoDate(attempt.when.studyDay)},
                       {"correct", attempt.correct},
                       {"passed", attempt.passed},
                       {"goals_met", attempt.goalsMet},
                       {"message", attempt.headline},
                       {"time", attempt.time ? timeJson(*attempt.time) : Json()},
                       {"source", attempt.source}});
        text +=
            fmt::format("{}, {}\n{}", attempt.number, shortDate(attempt.when.studyDay), wrapped(attempt.headline, 2));
        if (attempt.time) text += wrapped(attempt.time->text(), 2);
    }
    reply.text = text.empty() ? fmt::format("No attempts yet. Next: ridgepoint lab run {}\n", lab.id)
                              : fmt::format("{}{}\nTo go back to one: ridgepoint lab restore {} NUMBER\n", text,
                                            reply.text, lab.id);
    return reply;
}

Reply restore(const Call& call) {
    const int number = call.arguments.number("NUMBER");
    const Workbench bench = restoreAttempt(call.study, call.arguments.text("ID"), number);
    return {{{"file", bench.file.string()}, {"previous", pathJson(bench.previousCopy)}},
            fmt::format("Restored attempt {}. {}", number, editText(bench))};
}

}  // namespace

Commands labHistoryCommands() {
    return {
        {"lab attempts", "List the runs of a lab", {labParameter}, attemptsReply},
        {"lab restore",
         "Put an attempt back in the working copy",
         {labParameter, {"NUMBER", "from \"lab attempts\""}},
         restore},
        {"lab times", "Show a lab's recorded GPU times, and your best on each GPU", {labParameter}, times},
    };
}

}  // namespace ridgepoint::cli
