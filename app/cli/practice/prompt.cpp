#include "app/cli/practice/prompt.h"

#include "app/cli/practice/problem_text.h"
#include "base/not_saved.h"
#include "base/text.h"

namespace ridgepoint::cli {

void saveOrRetry(const Console& console, std::string_view typed, const std::function<void()>& save) {
    while (true) {
        try {
            return save();
        } catch (const NotSaved& error) {
            console.note(error.what());
            if (console.ask("Your answer is kept. Enter tries again (q stops): ").value_or("q") != "q") continue;
            if (!typed.empty()) console.note(fmt::format("You had typed: {}", typed));
            throw;
        }
    }
}

std::optional<Judgement> askUntilRead(const Console& console, const Judge& judged) {
    const Stopwatch stopwatch;
    while (true) {
        const std::string typed = console.ask("Answer (? gives up, q stops): ").value_or("q");
        if (typed == "q") return std::nullopt;
        const double seconds = stopwatch.seconds();
        Judgement judgement;
        saveOrRetry(console, typed,
                    [&] { judgement = judged(typed == "?" ? std::nullopt : std::optional(typed), seconds); });
        if (judgement.verdict != Verdict::Unreadable) return judgement;
        console.say(wrapped(judgement.mistake) + "\n");
    }
}

bool practiseProblem(const Call& call, const Problem& problem) {
    call.console.say(promptText(problem, call.console));
    std::optional<CardOutcome> saved;
    const auto judgement = askUntilRead(call.console, [&](const std::optional<std::string>& typed, double seconds) {
        const DrillOutcome outcome =
            typed ? answerProblem(call.study, problem, *typed, seconds) : giveUpProblem(call.study, problem);
        saved = outcome.card;
        return outcome.judgement;
    });
    if (!judgement || !saved) return false;
    call.console.say(verdictText(problem, *judgement, call.console) + outcomeText(call, *saved) + "\n");
    return true;
}

Reply practised(int count) {
    return {{{"answered", count}}, fmt::format("{} saved. Next: ridgepoint today\n", counted(count, "answer"))};
}

}  // namespace ridgepoint::cli
