#include "app/cli/interviews/mock_report.h"

#include "app/cli/practice/question_text.h"
#include "app/study/interviews/mock_lab.h"
#include "app/study/interviews/mock_steps.h"

namespace ridgepoint::cli {
namespace {

Reply numberReply(const Call& call, const Mock& mock) {
    const NumberAsked asked = mockNumber(call.study, mock);
    const AnswerKey& key = asked.problem.key;
    std::string text = asked.scenario.empty() ? "" : wrapped(asked.scenario);
    for (const ChainAnswer& earlier : asked.earlier)
        text += wrapped(earlier.title + ": " + (earlier.typed.empty() ? "given up" : earlier.typed), 2);
    if (!asked.carried.empty()) text += wrapped(asked.carried);
    text += wrapped(
        fmt::format("{} ({}{})", asked.problem.prompt, key.unit.empty() ? "" : key.unit + ", ", toleranceText(key)));
    return {{{"scenario", asked.scenario},
             {"prompt", asked.problem.prompt},
             {"unit", key.unit},
             {"number", asked.earlier.size() + 1},
             {"numbers", asked.count}},
            text};
}

Reply labReply(const Call& call, const Mock& mock) {
    const MockLab copy = mockLab(call.study, mock);
    std::string text = call.console.paint(Tone::Strong, copy.lab->title) + "\n" + wrappedMarkdown(copy.lab->brief);
    for (const labs::Goal& goal : copy.lab->goals)
        if (goal.required) text += bulleted(goal.text);
    return {{{"brief", copy.lab->brief}, {"file", copy.file.string()}},
            text + fmt::format("\nWrite it in {}\nThere are no hints, and it runs once.\n", copy.file.string())};
}

}  // namespace

Json mockJson(const Mock& mock) {
    const StepResult total = mock.total();
    Json json{{"id", mock.id},         {"title", mock.title},          {"date", isoDate(mock.saved.studyDay)},
              {"over", mock.isOver()}, {"minutes", mock.minutes},      {"seconds", total.seconds},
              {"points", total.made},  {"possible", total.possible()}, {"steps", Json::array()}};
    for (const MockStep& step : mock.steps) {
        const StepResult result = step.result.value_or(StepResult{});
        json["steps"].push_back({{"kind", kindName(step.subject.kind)},
                                 {"id", step.subject.id},
                                 {"title", step.title},
                                 {"minutes", step.minutes},
                                 {"done", step.result.has_value()},
                                 {"seconds", result.seconds},
                                 {"points", result.made},
                                 {"missed", result.missed}});
    }
    return json;
}

Reply reportReply(const Call& call, const Mock& mock) {
    std::string text = fmt::format("{}\n{}\n", call.console.paint(Tone::Strong, mock.title), mock.standingText());
    for (const MockStep& step : mock.steps) {
        if (!step.result) continue;
        text += fmt::format("\n{}\n  {}\n", call.console.paint(step.isGap() ? Tone::Warning : Tone::Good, step.title),
                            step.scoreText());
        for (const std::string& missed : step.result->missed) text += bulleted("Missed: " + missed);
        if (const auto file = handedInFile(call.study, mock, step))
            text += fmt::format("  Your code: {}\n", file->string());
    }
    return {mockJson(mock), text + "\n" + (mock.isOver() ? wrapped(mock.gapsText()) : "Go on: ridgepoint mock\n")};
}

std::string stepHeading(const Call& call, const Mock& mock) {
    return call.console.paint(Tone::Muted, fmt::format("{}; step {} of {}; {} used of {}", mock.title,
                                                       mock.stepsDone() + 1, mock.steps.size(),
                                                       clockText(mock.total().seconds), durationText(mock.minutes))) +
           "\n";
}

Reply stepReply(const Call& call, const Mock& mock) {
    const Evidence& subject = mock.current().subject;
    Reply step = subject.kind == EvidenceKind::Question ? promptReply(call, mockQuestion(call.study, mock))
                 : subject.kind == EvidenceKind::Lab    ? labReply(call, mock)
                                                        : numberReply(call, mock);
    step.json.update({{"kind", kindName(subject.kind)}, {"id", subject.id}});
    Reply reply{mockJson(mock), stepHeading(call, mock) + step.text};
    reply.json["step"] = step.json;
    return reply;
}

}  // namespace ridgepoint::cli
