#pragma once

#include "app/cli/command.h"
#include "curriculum/marking.h"
#include "drills/chain_run.h"

#include <chrono>

// Practice at the prompt.
namespace ridgepoint::cli {

class Stopwatch {
public:
    [[nodiscard]] double seconds() const {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - m_start).count();
    }

private:
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
};

// While `save` throws NotSaved, says so and offers to run it again. If the user stops instead, what they `typed` is
// printed back and the error goes on.
void saveOrRetry(const Console& console, std::string_view typed, const std::function<void()>& save);

// It is given no text where the user gives up, and the seconds from the first asking to that answer.
using Judge = std::function<Judgement(const std::optional<std::string>& typed, double seconds)>;
// Asks again while the text is unreadable, and offers a retry while it is not saved. Empty if the user stops.
std::optional<Judgement> askUntilRead(const Console& console, const Judge& judged);

// From the prompt to the follow-ups. Empty if the user stopped before saying which points they made.
[[nodiscard]] std::optional<QuestionAnswer> answerAtPrompt(const Call& call, const Question& question);
// Its notes and numbers.
[[nodiscard]] std::string typedText(const QuestionAnswer& answer);

// One card, asked and saved. Each returns false if the user stopped before answering.
bool practiseProblem(const Call& call, const Problem& problem);
bool practiseChain(const Call& call, ChainRun run);
bool practiseQuestion(const Call& call, const Question& question);
bool practiseOwnCard(const Call& call, const std::string& id);

// The end of a sitting.
[[nodiscard]] Reply practised(int count);

}  // namespace ridgepoint::cli
