#include "app/cli/labs/timing_commands.h"

#include "app/cli/labs/gpu_report.h"
#include "app/cli/labs/profile_report.h"
#include "app/study/labs/lab_attempts.h"
#include "base/text.h"
#include "labs/grade/profile_file.h"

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

}  // namespace

Commands timingCommands() {
    return {{"lab times",
             "Show a lab's recorded GPU times, and your best on each GPU",
             {{"ID", "from \"lab list\""}},
             times}};
}

std::string recordedTimesOffer(const Call& call, const labs::Lab& lab) {
    const std::optional<TimingReport> recorded = recordedReport(call.study, lab);
    return recorded ? fmt::format("{}: ridgepoint lab times {}\n", recorded->title, lab.id) : "";
}

Reply withSteps(Reply reply, const labs::Lab& lab, const Console& console) {
    Json& all = reply.json["steps"] = Json::array();
    std::string text;
    for (const labs::LabStep& step : solutionSteps(lab)) {
        const bool isBeyond = step.kind == labs::LabStep::Kind::Beyond;
        const std::string file = (lab.folder / step.file).string();
        all.push_back({{"title", step.title}, {"file", file}, {"beyond", isBeyond}, {"source", step.source}});
        text += fmt::format("  {}\n    {}\n", step.name(), console.paint(Tone::Muted, file));
    }
    if (all.size() > 1) reply.text += fmt::format("\n{}\n{}", console.paint(Tone::Strong, "Step by step"), text);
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
                       {"day", isoDate(attempt.when.studyDay)},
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

void addGpuResults(const Call& call, const labs::FileProfile& profiled, Reply& reply) {
    GpuResults report = fileGpuResults(profiled);
    Reply added;
    if (call.arguments.has("--ncu"))
        report.nsight = importNsightReport(call.arguments.text("--ncu"), &profiled.profile);
    if (profiled.onGpu)
        added = gpuReply(*profiled.onGpu, report, call.console);
    else if (report.nsight)
        added = {{{"nsight", nsightJson(*report.nsight)}}, "\n" + nsightText(*report.nsight, call.console)};
    if (!profiled.unsimulatedBecause.empty()) {
        // Zeros would pass for counts.
        Json& counters = reply.json["counters"] = Json::object();
        if (report.nsight && !report.nsight->kernels.empty())
            for (const NsightFigure& each : report.nsight->kernels[0].counters)
                counters[each.id] = numberJson(each.value);
        reply.json["roofline"] = Json();
    }
    reply.json.update(added.json);
    reply.text += added.text;
}

std::optional<Reply> importOnlyReply(const Call& call) {
    const Arguments& given = call.arguments;
    if (!given.has("FILE") && !given.has("--ncu"))
        throw badInput(
            "Name a CUDA file to run, or with --ncu a CSV from Nsight Compute. See \"ridgepoint profile --help\".");
    if (given.has("FILE") && !isNsightFile(given.text("FILE"))) return std::nullopt;
    const NsightReport report = importNsightReport(given.text("FILE", given.text("--ncu")), nullptr);
    return Reply{{{"nsight", nsightJson(report)}}, nsightText(report, call.console)};
}

}  // namespace ridgepoint::cli
