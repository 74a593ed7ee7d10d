#include "app/cli/command_groups.h"
#include "app/cli/practice/answer_options.h"
#include "app/cli/practice/problem_text.h"
#include "app/cli/practice/prompt.h"
#include "app/cli/practice/question_text.h"
#include "app/study/practice/questions.h"

namespace ridgepoint::cli {
namespace {

using enum Parameter::Use;

const Question& named(const Call& call) { return nextQuestion(call.study, call.arguments.text("ID")); }

Reply next(const Call& call) {
    const Question& question = nextQuestion(call.study, call.arguments.text("--question"));
    Reply reply = promptReply(call, question);
    reply.text += fmt::format("\nAnswer aloud. To ask the interviewer for a fact: ridgepoint question ask {0}\n"
                              "Next: ridgepoint question reveal {0}\n",
                              question.id);
    return reply;
}

Reply ask(const Call& call) {
    Reply reply = askReply(named(call));
    reply.text += "Add --asked when you give your answer.\n";
    return reply;
}

Reply reveal(const Call& call) {
    const Question& question = named(call);
    Reply reply = revealReply(call, question);
    reply.text += fmt::format("\nNext: ridgepoint question answer {} POINTS{}\n", question.id,
                              question.numbers.empty() ? "" : " --number NUMBER...");
    return reply;
}

Reply answer(const Call& call) {
    const Question& question = named(call);
    const QuestionAnswer given = givenAnswer(call, question, call.arguments.text("POINTS"));
    const Marks marks = markAnswer(question, given);
    const CardOutcome outcome = answerQuestion(call.study, question, given);
    Json json{{"question", question.id}, {"points_made", given.points}, {"missed", marks.missed}};
    addOutcome(json, outcome);
    return {json, marksText(marks) + outcomeText(call, outcome),
            outcome.rating == Rating::Again ? Exit::FellShort : Exit::Done};
}

Reply practise(const Call& call) {
    return practised(practiseQuestion(call, nextQuestion(call.study, call.arguments.text("--question"))) ? 1 : 0);
}

}  // namespace

Commands questionCommands() {
    const Parameter chosen{"--question", "this question; by default the most useful", Optional};
    const Parameter id{"ID", "from \"question next\""};
    return {
        {"question", "Answer an interview question aloud, at the prompt", {chosen}, practise},
        {"question next", "Show one question", {chosen}, next},
        {"question ask", "Ask the interviewer for a fact that is missing", {id}, ask},
        {"question reveal", "Show its answer and the points to make", {id}, reveal},
        {"question answer", "Say which points you made",
         withAnswerOptions({id, {"POINTS", "as in 1,3, or all, or none"}}), answer},
    };
}

}  // namespace ridgepoint::cli
