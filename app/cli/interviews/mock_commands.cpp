#include "app/cli/command_groups.h"
#include "app/cli/interviews/mock_prompt.h"
#include "app/cli/interviews/mock_report.h"
#include "app/cli/practice/answer_options.h"
#include "app/cli/practice/question_text.h"
#include "app/study/interviews/mock_lab.h"
#include "app/study/interviews/mock_steps.h"

namespace ridgepoint::cli {
namespace {

using enum Parameter::Use;

std::string_view nextCommands(EvidenceKind kind) {
    if (kind == EvidenceKind::Lab) return "When you are done: ridgepoint mock submit";
    if (kind != EvidenceKind::Question)
        return "Next: ridgepoint mock answer NUMBER (\"\" gives up), or ridgepoint mock";
    return "Answer aloud. Next: ridgepoint mock ask, reveal, then answer POINTS; or all at the prompt: ridgepoint mock";
}

Reply standing(const Call& call, const Mock& mock) {
    if (mock.isOver()) return reportReply(call, mock);
    Reply reply = stepReply(call, mock);
    reply.text += "\n" + wrapped(nextCommands(mock.current().subject.kind));
    return reply;
}

Reply startAt(const Call& call, const std::string& address) {
    const Arguments& given = call.arguments;
    MockRequest request{address};
    if (given.has("--minutes"))
        request.minutes = static_cast<int>(given.integer("--minutes", Round::leastMinutes, Round::mostMinutes));
    request.seed = seedGiven(call);
    const Mock proposed = proposeMock(call.study, request);
    Reply reply = standing(call, startMock(call.study, proposed));
    reply.text =
        (proposed.id == 0 ? fmt::format("Started: {} in {}.\n", proposed.contentsText(), durationText(proposed.minutes))
                          : "This one is under way already.\n") +
        reply.text;
    return reply;
}

Reply start(const Call& call) {
    const Arguments& given = call.arguments;
    std::string address = given.text("COMPANY");
    if (given.has("--track") || given.has("--round")) address += "/" + given.text("--track");
    if (given.has("--round")) address += "/" + given.text("--round");
    return startAt(call, address);
}

Reply test(const Call& call) { return startAt(call, std::string(testPrefix) + call.arguments.text("TOPIC")); }

Reply mustKnow(const Call& call) { return startAt(call, std::string(mustKnowAddress)); }

Mock chosenMock(const Call& call) {
    if (!call.arguments.has("--mock")) return mockInHand(call.study);
    return findMock(call.study, call.arguments.number("--mock"));
}

Reply show(const Call& call) { return standing(call, chosenMock(call)); }

Reply ask(const Call& call) {
    const Mock mock = chosenMock(call);
    const Question& question = mockQuestion(call.study, mock);
    StepDraft draft = loadDraft(call.study, mock);
    draft.answer.askedForFact = draft.answer.askedForFact || !draft.isRevealed;
    saveDraft(call.study, mock, draft);
    return askReply(question);
}

Reply reveal(const Call& call) {
    const Mock mock = chosenMock(call);
    Reply reply = revealReply(call, mockQuestion(call.study, mock));
    StepDraft draft = loadDraft(call.study, mock);
    draft.isRevealed = true;
    saveDraft(call.study, mock, draft);
    reply.text += "\nNext: ridgepoint mock answer POINTS [--number NUMBER...] [--had N] [--missed N]\n";
    return reply;
}

double secondsTaken(const Call& call, const Mock& mock) {
    return call.arguments.has("--seconds") ? secondsGiven(call) : secondsSinceSaved(call.study, mock);
}

Reply answer(const Call& call) {
    const Mock mock = chosenMock(call);
    const std::string typed = call.arguments.text("TEXT");
    if (mock.current().subject.kind != EvidenceKind::Question)
        return standing(call, answerMockNumber(call.study, mock, typed, secondsTaken(call, mock)));
    QuestionAnswer given = givenAnswer(call, mockQuestion(call.study, mock), typed);
    const QuestionAnswer drafted = loadDraft(call.study, mock).answer;
    given.askedForFact = given.askedForFact || drafted.askedForFact;
    if (given.numbers.empty()) given.numbers = drafted.numbers;
    if (given.notes.empty()) given.notes = drafted.notes;
    given.seconds = secondsTaken(call, mock);
    return standing(call, answerMockQuestion(call.study, mock, given));
}

Reply submit(const Call& call) {
    const Mock mock = chosenMock(call);
    const double seconds = secondsTaken(call, mock);
    const LabRunRequest request = prepareMockLab(call.study, mock);
    const Mock after =
        recordMockLab(call.study, mock, request, gradeLabRun(request, {}, call.console.notes()), seconds);
    Reply reply = standing(call, after);
    reply.exit = after.steps.at(mock.stepsDone()).isGap() ? Exit::FellShort : Exit::Done;
    return reply;
}

Reply sit(const Call& call) { return sitMock(call, chosenMock(call)); }

Reply end(const Call& call) { return reportReply(call, endMock(call.study, chosenMock(call))); }

Reply report(const Call& call) {
    if (call.arguments.has("ID")) return reportReply(call, findMock(call.study, call.arguments.number("ID")));
    const std::vector<Mock> mocks = listMocks(call.study);
    if (mocks.empty()) throw badInput("You have had no mock yet. Start one: ridgepoint mock start COMPANY");
    return reportReply(call, mocks.front());
}

Reply list(const Call& call) {
    Json mocks = Json::array();
    std::vector<Row> rows;
    for (const Mock& mock : listMocks(call.study)) {
        mocks.push_back(mockJson(mock));
        rows.push_back({std::to_string(mock.id), shortDate(mock.saved.studyDay), mock.title, mock.standingText()});
    }
    return {{{"mocks", mocks}},
            rows.empty() ? "No mocks. Start one: ridgepoint mock start COMPANY\n" : table(rows, "r")};
}

}  // namespace

Commands mockCommands() {
    const Parameter which{"--mock", "its id; by default the one that you last worked on", Optional};
    const Parameter minutes{"--minutes", "how long it may take", Optional};
    const Parameter seed{"--seed", "the same seed and history give the same draw", Optional};
    return {
        {"mock", "Sit a mock interview: go on at the prompt with the one that is under way", {which}, sit},
        {"mock start",
         "Start a timed round in a company's format",
         {{"COMPANY", "such as nvidia"},
          {"--track", "by default that of your interview, or the company's first", Optional},
          {"--round", "from \"company show\"; by default a mix of them all", Optional},
          minutes,
          seed},
         start},
        {"mock test", "Start a topic's practice test", {{"TOPIC", "such as kv-cache"}, minutes, seed}, test},
        {"mock must-know", "Start a run through the must-know questions", {}, mustKnow},
        {"mock show", "Show the step in hand", {which}, show},
        {"mock ask", "Ask the interviewer for a fact that is missing", {which}, ask},
        {"mock reveal", "Show the answer to the question in hand", {which}, reveal},
        {"mock answer", "Answer the step in hand",
         withAnswerOptions({{"TEXT", "a number, or for a question the points that you made"}, which}), answer},
        {"mock submit", "Run the lab in hand, once", {which, secondsParameter}, submit},
        {"mock end", "End a mock before its last step", {which}, end},
        {"mock report", "Show a report", {{"ID", "by default the newest", Optional}}, report},
        {"mock list", "List your mocks", {}, list},
    };
}

}  // namespace ridgepoint::cli
