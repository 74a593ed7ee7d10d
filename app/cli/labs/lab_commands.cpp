#include "app/cli/command_groups.h"
#include "app/cli/labs/lab_diagnosis_report.h"
#include "app/cli/labs/workbench_text.h"
#include "app/cli/reply_parts.h"
#include "app/study/labs/lab_timing.h"
#include "app/study/practice/team_gpu.h"

#include <utility>

namespace ridgepoint::cli {
namespace {

using enum Parameter::Use;

Reply list(const Call& call) {
    Json labs = Json::array();
    std::vector<Row> rows;
    std::string topic;
    for (const LabSummary& lab : listLabs(call.study)) {
        const bool startsTopic = std::exchange(topic, lab.topic) != lab.topic;
        labs.push_back({{"id", lab.id},
                        {"topic", lab.topic},
                        {"language", languageName(lab.language)},
                        {"folder", lab.folder.string()},
                        {"title", lab.title},
                        {"minutes", lab.minutes},
                        {"status", labStatusName(lab.status)},
                        {"attempts", lab.attempts},
                        {"comes_back_on", lab.comesBackOn ? Json(isoDate(*lab.comesBackOn)) : Json()}});
        const Tone tone = lab.status == LabStatus::Passed ? Tone::Good : Tone::Muted;
        rows.push_back({startsTopic ? call.console.paint(Tone::Strong, topic) : "", lab.id, lab.title,
                        durationText(lab.minutes), call.console.paint(tone, labStatusName(lab.status))});
    }
    return {{{"labs", labs}}, table(rows, "lllr") + "\nNext: ridgepoint lab start ID\n"};
}

std::string recordedTimesOffer(const Call& call, const labs::Lab& lab) {
    const std::optional<TimingReport> recorded = recordedReport(call.study, lab);
    return recorded ? fmt::format("{}: ridgepoint lab times {}\n", recorded->title, lab.id) : "";
}

Reply start(const Call& call) {
    const labs::Lab& lab = findLab(call.study, call.arguments.text("ID"));
    const Workbench bench = call.arguments.has("--reset") ? replaceLabSource(call.study, lab.id, lab.starter)
                                                          : startLab(call.study, lab.id);
    Json json{{"file", bench.file.string()},
              {"previous", pathJson(bench.previousCopy)},
              {"brief", lab.brief},
              {"goals", Json::array()},
              {"predictions", Json::array()}};
    std::string text = fmt::format("{}\n\n{}\nGoals\n", call.console.paint(Tone::Strong, lab.title),
                                   illustratedText(lab.brief, lab.folder));
    for (const labs::Goal& goal : lab.goals) {
        json["goals"].push_back({{"id", goal.id}, {"text", goal.text}, {"required", goal.required}});
        text += wrappedMarkdown((goal.required ? "- " : "- Extra: ") + goal.text, 2);
    }
    if (const std::string note = teamGpuLabNote(call.study); !note.empty()) text += "\n" + wrapped(note);
    for (const PredictionState& state : bench.predictions)
        json["predictions"].push_back({{"id", state.prediction.id},
                                       {"prompt", state.prediction.prompt},
                                       {"answered", state.judgement.has_value()}});
    return {json, fmt::format("{}\n{}\n{}{}", text, predictionText(bench.predictions, lab.id),
                              recordedTimesOffer(call, lab), editText(bench))};
}

Reply predictOne(const Call& call) {
    const labs::Lab& lab = findLab(call.study, call.arguments.text("ID"));
    const Workbench bench = startLab(call.study, lab.id);  // first, so that no "Not saved" follows a saved prediction
    const PredictionState state =
        predict(call.study, lab.id, call.arguments.text("--prediction"), call.arguments.text("ANSWER"));
    const Judgement& judgement = *state.judgement;
    if (judgement.verdict == Verdict::Unreadable) throw badInput("{}", judgement.mistake);
    const bool isRight = judgement.verdict == Verdict::Right;
    std::string text = wrapped(fmt::format(
        "{} The answer is {}. {}", call.console.paint(isRight ? Tone::Good : Tone::Bad, isRight ? "Right." : "Wrong."),
        judgement.expected, judgement.mistake));
    for (const std::string& step : state.prediction.steps) text += wrapped(step, 2);
    return {{{"prediction", state.prediction.id},
             {"verdict", verdictName(judgement.verdict)},
             {"expected", judgement.expected},
             {"steps", state.prediction.steps},
             {"mistake", judgement.mistake.empty() ? Json() : Json(judgement.mistake)}},
            fmt::format("{}\n{}{}", text, predictionText(predictionStates(call.study, lab), lab.id), editText(bench)),
            isRight ? Exit::Done : Exit::FellShort};
}

Reply hint(const Call& call) {
    const labs::Lab& lab = findLab(call.study, call.arguments.text("ID"));
    const std::vector<std::string> hints = takeHint(call.study, lab.id);
    std::string text;
    for (std::size_t index = 0; index < hints.size(); ++index)
        text += wrapped(fmt::format("Hint {} of {}. {}", index + 1, lab.hints.size(), hints[index])) + "\n";
    const std::size_t left = lab.hints.size() - hints.size();
    return {{{"hints", hints}, {"left", left}},
            fmt::format("{}More: ridgepoint lab {} {}\n", text, left > 0 ? "hint" : "solution", lab.id)};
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

Reply solution(const Call& call) {
    const labs::Lab& lab = findLab(call.study, call.arguments.text("ID"));
    const LabSolution shown = showSolution(call.study, lab.id);
    std::string text = shown.source + "\n" + illustratedText(shown.reasoning, lab.folder);
    if (!lab.closingQuestion.empty()) text += "\n" + wrapped(lab.closingQuestion) + wrapped(lab.closingAnswer, 2);
    return withSteps({{{"source", shown.source},
                       {"reasoning", shown.reasoning},
                       {"question", lab.closingQuestion},
                       {"answer", lab.closingAnswer}},
                      text},
                     lab, call.console);
}

}  // namespace

Commands labCommands() {
    return {
        {"lab", "Write kernels, and have them checked and profiled", {}, list},
        {"lab list", "List the labs", {}, list},
        {"lab start",
         "Show a lab's brief, and make its working copy",
         {labParameter, {"--reset", "go back to the starter; your text is kept beside it", Flag}},
         start},
        {"lab predict",
         "State the ceiling before the first run",
         {labParameter, {"ANSWER", "as in \"240 us\""}, {"--prediction", "which one; by default the next", Optional}},
         predictOne},
        {"lab diagnose",
         "Name why a slow kernel is slow, from its profile",
         {labParameter, {"CAUSE", "its number; without it the causes are listed", Optional}},
         diagnoseLab},
        {"lab hint", "Take the next hint", {labParameter}, hint},
        {"lab solution",
         "Show the solution; a pass in the next days is marked as after looking",
         {labParameter},
         solution},
    };
}

}  // namespace ridgepoint::cli
