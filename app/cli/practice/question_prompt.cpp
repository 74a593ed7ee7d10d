#include "app/cli/practice/answer_options.h"
#include "app/cli/practice/problem_text.h"
#include "app/cli/practice/prompt.h"
#include "app/cli/practice/question_text.h"
#include "app/study/practice/questions.h"
#include "base/text.h"

namespace ridgepoint::cli {
namespace {

// Asks until `take` accepts the line. False if the user stopped.
bool askUntilTaken(const Console& console, const std::string& prompt,
                   const std::function<bool(const std::string&)>& take) {
    while (true) {
        const std::string typed = console.ask(prompt).value_or("q");
        if (typed == "q") return false;
        try {
            if (take(typed)) return true;
        } catch (const Error& error) {
            console.say(wrapped(error.what()));
        }
    }
}

bool think(const Console& console, const Question& question, QuestionAnswer& answer) {
    const auto asks = [&](const std::string& typed) {
        if (typed != "?") return false;
        answer.askedForFact = true;
        console.say(askReply(question).text);
        return true;
    };
    const auto jot = [&](const std::string& typed) {
        if (!typed.empty() && !asks(typed)) answer.notes += typed + "\n";
        return typed.empty();
    };
    console.say(
        "\nAnswer aloud. Type notes, or ? to ask the interviewer for a fact. An empty line goes on; q stops.\n");
    if (!askUntilTaken(console, "> ", jot)) return false;
    for (const Question::Number& number : question.numbers) {
        answer.numbers.emplace_back();
        const auto take = [&](const std::string& typed) {
            if (asks(typed)) return false;
            answer.numbers.back() = typed;
            return !judgeNumbers(question, answer.numbers).empty();
        };
        if (!askUntilTaken(console, numberLabel(number) + ": ", take)) return false;
    }
    return true;
}

void takeFollowUps(const Console& console, const Question& question, QuestionAnswer& answer) {
    int number = 0;
    for (const Question::FollowUp& followUp : question.followUps) {
        console.say("\n" + wrappedMarkdown("Follow-up: " + followUp.ask));
        if (!console.ask("Answer aloud, then press Enter (s skips the rest): ").value_or("s").empty()) return;
        console.say(wrappedMarkdown(followUp.answer, 2));
        ++number;
        const auto take = [&](const std::string& typed) {
            if (typed == "y" || typed == "n") answer.followUps[number] = typed == "y";
            return answer.followUps.contains(number);
        };
        if (!askUntilTaken(console, "Did you have it (y or n)? ", take)) return;
    }
}

}  // namespace

std::optional<QuestionAnswer> answerAtPrompt(const Call& call, const Question& question) {
    const Console& console = call.console;
    console.say(promptReply(call, question).text);
    const Stopwatch stopwatch;
    QuestionAnswer answer;
    if (!think(console, question, answer)) return std::nullopt;
    console.say(answerText(call, question));
    const auto take = [&](const std::string& typed) {
        answer.points = typedChoice(typed, question.points.size());
        return markAnswer(question, answer).possible() > 0;
    };
    if (!askUntilTaken(console, "Points that you made (1,3 or all or none): ", take)) return std::nullopt;
    takeFollowUps(console, question, answer);
    answer.seconds = stopwatch.seconds();
    return answer;
}

std::string typedText(const QuestionAnswer& answer) {
    return std::string(trimmed(answer.notes + joined(answer.numbers, "\n")));
}

bool practiseQuestion(const Call& call, const Question& question) {
    const std::optional<QuestionAnswer> given = answerAtPrompt(call, question);
    if (!given) return false;
    CardOutcome outcome;
    saveOrRetry(call.console, typedText(*given), [&] { outcome = answerQuestion(call.study, question, *given); });
    call.console.say(marksText(markAnswer(question, *given)) + outcomeText(call, outcome) + "\n");
    return true;
}

}  // namespace ridgepoint::cli
