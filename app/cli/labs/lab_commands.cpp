#include "app/cli/labs/backend_command.h"
#include "app/cli/labs/lab_diagnosis_report.h"
#include "app/cli/labs/lab_report.h"
#include "app/cli/labs/pictures.h"
#include "app/cli/labs/profile_report.h"
#include "app/cli/labs/timing_commands.h"
#include "app/study/labs/install.h"
#include "app/study/practice/team_gpu.h"
#include "base/files.h"
#include "base/text.h"

#include <limits>
#include <ostream>
#include <thread>
#include <utility>

namespace ridgepoint::cli {
namespace {

namespace fs = std::filesystem;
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

std::string promptText(const labs::Prediction& prediction, const std::string& lab) {
    const std::string& unit = prediction.key.unit;
    return fmt::format("{}({}{}) ridgepoint lab predict {} ANSWER\n", wrapped("Predict first. " + prediction.prompt),
                       toleranceText(prediction.key), unit.empty() ? "" : "; a bare number is in " + unit, lab);
}

std::string predictionText(const Workbench& bench) {
    for (const PredictionState& state : bench.predictions)
        if (!state.judgement) return promptText(state.prediction, bench.summary.id);
    return "";
}

std::string editText(const Workbench& bench) {
    return fmt::format("Edit {}\nThen: ridgepoint lab run {} --watch\n", bench.file.string(), bench.summary.id);
}

Reply start(const Call& call) {
    const labs::Lab& lab = findLab(call.study, call.arguments.text("ID"));
    const Workbench bench = call.arguments.has("--reset") ? replaceLabSource(call.study, lab.id, lab.starter)
                                                          : startLab(call.study, lab.id);
    Json json{
        {"file", bench.file.string()}, {"brief", lab.brief}, {"goals", Json::array()}, {"predictions", Json::array()}};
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
    return {json,
            fmt::format("{}\n{}\n{}{}", text, predictionText(bench), recordedTimesOffer(call, lab), editText(bench))};
}

Reply runRequest(const Call& call, const LabRunRequest& request) {
    if (request.lab.language == labs::Language::Triton)
        installTriton([&](const std::string& line) { call.console.note(line); });
    const labs::Grade grade = gradeLabRun(request, {}, stageNotes(call, request.backend));
    Reply listings;  // made first, since a missing disassembler must not hide a run that was recorded
    addListings(call, grade.program, listings);
    // Starting to watch is no attempt, unless profiling the starter is the lab's first step.
    const bool isAttempt =
        !call.arguments.has("--watch") || request.source != request.lab.starter || !request.lab.causes.empty();
    const RecordedRun recorded = isAttempt ? recordLabRun(call.study, request, grade)
                                           : RecordedRun{.status = labSummary(call.study, request.lab).status};
    Reply reply = labRunReply(call, request, grade, recorded);
    reply.json.update(listings.json);
    reply.text += listings.text;
    return reply;
}

// Empty while the file cannot be read, as when an editor is replacing it.
std::optional<std::string> textOf(const fs::path& file) {
    try {
        return readTextFile(file, labs::largestSource);
    } catch (const Error&) {
        return std::nullopt;
    }
}

// Comparing the text, and not events, also catches a save that was made during the last run.
std::string awaitSave(const fs::path& file, const std::string& lastRun) {
    std::optional<std::string> seen;
    while (true) {
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
        const std::optional<std::string> text = textOf(file);
        if (text && text == seen && *text != lastRun) return *text;
        seen = text;
    }
}

Reply watch(const Call& call, LabRunRequest request) {
    constexpr std::int64_t endless = std::numeric_limits<std::int64_t>::max();
    for (auto runs = call.arguments.has("--runs") ? call.arguments.integer("--runs", 1, 1'000'000) : endless; runs > 1;
         --runs) {
        Reply reply;
        try {
            reply = runRequest(call, request);
        } catch (const Error& error) {
            reply = {{{"error", error.what()}}, wrapped(error.what())};
        }
        call.console.out << (call.console.json ? jsonText(reply.json) + "\n" : reply.text) << std::flush;
        call.console.say(fmt::format("\nWatching {}; Ctrl+C stops.\n\n", request.file.string()));
        request.source = awaitSave(request.file, request.source);
    }
    return runRequest(call, request);
}

Reply run(const Call& call) {
    const Arguments& given = call.arguments;
    // A host lab has no kernel, so the chosen GPU is not for it.
    const bool isHostLab = findLab(call.study, given.text("ID")).language == labs::Language::Cpp;
    const std::string backend = isHostLab ? given.text("--backend", "sim") : backendOf(call);
    const LabRunRequest request = prepareLabRunOfFile(call.study, given.text("ID"), given.text("FILE"), backend);
    if (const Workbench bench = startLab(call.study, request.lab.id); bench.summary.attempts == 0 && !call.console.json)
        call.console.say(predictionText(bench));
    return given.has("--watch") ? watch(call, request) : runRequest(call, request);
}

Reply predictOne(const Call& call) {
    const std::string lab = call.arguments.text("ID");
    const PredictionState state =
        predict(call.study, lab, call.arguments.text("--prediction"), call.arguments.text("ANSWER"));
    const Judgement& judgement = *state.judgement;
    if (judgement.verdict == Verdict::Unreadable) throw badInput("{}", judgement.mistake);
    const bool isRight = judgement.verdict == Verdict::Right;
    std::string text = wrapped(fmt::format(
        "{} The answer is {}. {}", call.console.paint(isRight ? Tone::Good : Tone::Bad, isRight ? "Right." : "Wrong."),
        judgement.expected, judgement.mistake));
    for (const std::string& step : state.prediction.steps) text += wrapped(step, 2);
    const Workbench bench = startLab(call.study, lab);
    return {{{"prediction", state.prediction.id},
             {"verdict", verdictName(judgement.verdict)},
             {"expected", judgement.expected},
             {"steps", state.prediction.steps},
             {"mistake", judgement.mistake.empty() ? Json() : Json(judgement.mistake)}},
            fmt::format("{}\n{}{}", text, predictionText(bench), editText(bench)),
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

Reply restore(const Call& call) {
    const auto number = static_cast<int>(call.arguments.integer("NUMBER", 1, 1'000'000));
    const Workbench bench = restoreAttempt(call.study, call.arguments.text("ID"), number);
    return {{{"file", bench.file.string()}}, fmt::format("Restored attempt {}. {}", number, editText(bench))};
}

}  // namespace

Commands labCommands() {
    const Parameter id{"ID", "from \"lab list\""};
    return {
        {"lab", "Write kernels, and have them checked and profiled", {}, list},
        {"lab list", "List the labs", {}, list},
        {"lab start",
         "Show a lab's brief, and make its working copy",
         {id, {"--reset", "go back to the starter", Flag}},
         start},
        {"lab predict",
         "State the ceiling before the first run",
         {id, {"ANSWER", "as in \"240 us\""}, {"--prediction", "which one; by default the next", Optional}},
         predictOne},
        {"lab run",
         "Check a solution on every case, and against the goals",
         {id,
          {"FILE", "by default the working copy", Optional},
          backendParameter,
          {"--watch", "run again at each save", Flag},
          {"--runs", "with --watch, stop after this many", Optional},
          ptxParameter,
          sassParameter},
         run},
        {"lab diagnose",
         "Name why a slow kernel is slow, from its profile",
         {id, {"CAUSE", "its number; without it the causes are listed", Optional}},
         diagnoseLab},
        {"lab hint", "Take the next hint", {id}, hint},
        {"lab solution", "Show the solution; a pass in the next days is marked as after looking", {id}, solution},
        {"lab attempts", "List the runs of a lab", {id}, attemptsReply},
        {"lab restore", "Put an attempt back in the working copy", {id, {"NUMBER", "from \"lab attempts\""}}, restore},
    };
}

}  // namespace ridgepoint::cli
