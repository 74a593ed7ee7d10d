#include "app/cli/interviews/mock_prompt.h"

#include "app/cli/interviews/mock_report.h"
#include "app/cli/practice/prompt.h"
#include "app/study/interviews/mock_lab.h"
#include "app/study/interviews/mock_steps.h"
#include "base/not_saved.h"

namespace ridgepoint::cli {
namespace {

// Each step returns the mock after it, or nothing if the user stopped.
using Next = std::optional<Mock>;

struct Line {
    std::string typed;
    double seconds = 0;  // of the whole step so far
};

Line askTimed(const Call& call, const Mock& mock, std::string_view prompt) {
    call.console.say("\n" + stepReply(call, mock).text);
    StepDraft draft = loadDraft(call.study, mock);
    const Stopwatch stopwatch;
    const std::string typed = call.console.ask(prompt).value_or("q");
    draft.answer.seconds += stopwatch.seconds();
    try {
        saveDraft(call.study, mock, draft);
    } catch (const NotSaved& error) {
        // Only the clock is lost. An answer has its own save, which offers a retry.
        if (typed == "q") call.console.note(error.what());
    }
    return {typed, draft.answer.seconds};
}

Next questionStep(const Call& call, Mock mock) {
    call.console.say("\n" + stepHeading(call, mock));
    const std::optional<QuestionAnswer> given = answerAtPrompt(call, mockQuestion(call.study, mock));
    if (!given) return std::nullopt;
    saveOrRetry(call.console, typedText(*given), [&] { mock = answerMockQuestion(call.study, mock, *given); });
    return mock;
}

Next labStep(const Call& call, Mock mock) {
    const Line line = askTimed(call, mock, "Type submit to run it (q stops): ");
    if (line.typed == "q") return std::nullopt;
    if (line.typed != "submit") return mock;
    const LabRunRequest request = prepareMockLab(call.study, mock);
    const labs::Grade grade = gradeLabRun(request, {}, call.console.notes());
    saveOrRetry(call.console, "", [&] { mock = recordMockLab(call.study, mock, request, grade, line.seconds); });
    return mock;
}

Next numberStep(const Call& call, Mock mock) {
    const Line line = askTimed(call, mock, "Answer (? gives up, q stops): ");
    if (line.typed == "q") return std::nullopt;
    if (line.typed.empty()) return mock;
    const std::string answer = line.typed == "?" ? "" : line.typed;
    try {
        saveOrRetry(call.console, answer, [&] { mock = answerMockNumber(call.study, mock, answer, line.seconds); });
        return mock;
    } catch (const Error& error) {
        if (error.kind() != ErrorKind::BadInput) throw;
        call.console.say(wrapped(error.what()));
        return findMock(call.study, mock.id);
    }
}

Next stepAtPrompt(const Call& call, const Mock& mock) {
    const EvidenceKind kind = mock.current().subject.kind;
    if (kind == EvidenceKind::Question) return questionStep(call, mock);
    return kind == EvidenceKind::Lab ? labStep(call, mock) : numberStep(call, mock);
}

}  // namespace

Reply sitMock(const Call& call, Mock mock) {
    while (!mock.isOver()) {
        const Next next = stepAtPrompt(call, mock);
        if (!next) return {mockJson(mock), mock.standingText() + ". Go on later: ridgepoint mock\n"};
        mock = *next;
    }
    call.console.say("\n");
    return reportReply(call, mock);
}

}  // namespace ridgepoint::cli
