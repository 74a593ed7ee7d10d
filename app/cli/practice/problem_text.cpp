#include "app/cli/practice/problem_text.h"

#include "app/cli/reply_parts.h"

namespace ridgepoint::cli {

std::string answerFormText(const AnswerKey& key) {
    return fmt::format("({}{})", toleranceText(key), key.unit.empty() ? "" : "; a bare number is in " + key.unit);
}

std::string promptText(const Problem& problem, const Console& console) {
    return wrapped(problem.prompt) + console.paint(Tone::Muted, answerFormText(problem.key)) + "\n";
}

std::string verdictText(const Problem& problem, const Judgement& judgement, const Console& console) {
    if (judgement.verdict == Verdict::Unreadable) return wrapped(judgement.mistake);
    const std::string verdict =
        judgement.verdict == Verdict::Right ? console.paint(Tone::Good, "Right.") : console.paint(Tone::Bad, "Wrong.");
    std::string text = fmt::format("{} The answer is {}.\n", verdict, judgement.expected);
    if (!judgement.reading.empty()) text += wrapped(fmt::format("You gave {}. {}", judgement.reading, judgement.note));
    if (!judgement.mistake.empty()) text += wrapped(judgement.mistake);
    for (const std::string& step : problem.steps) text += wrapped(step, 2);
    for (const std::string& source : problem.sources) text += console.paint(Tone::Muted, "  " + source) + "\n";
    return text;
}

Json judgementJson(const Problem& problem, const Judgement& judgement) {
    return {{"verdict", verdictName(judgement.verdict)},
            {"expected", judgement.expected},
            {"steps", problem.steps},
            {"mistake", judgement.mistake.empty() ? Json() : Json(judgement.mistake)},
            {"reading", judgement.reading},
            {"note", judgement.note}};
}

std::string outcomeText(const Call& call, const CardOutcome& outcome) {
    const std::string due = "Due again " + daysAwayText(daysBetween(call.study.studyDay(), outcome.due)) + ".";
    return tickedText(outcome.ticked, call.console) + call.console.paint(Tone::Muted, due) + "\n";
}

void addOutcome(Json& json, const CardOutcome& outcome) {
    json["rating"] = static_cast<int>(outcome.rating);
    json["due"] = isoDate(outcome.due);
    json["ticked"] = tickedJson(outcome.ticked);
}

}  // namespace ridgepoint::cli
