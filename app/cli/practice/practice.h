#pragma once

#include "app/cli/command.h"
#include "app/study/practice/chains.h"

#include <chrono>

namespace ridgepoint::cli {

// One card, practised at the prompt. Each returns false if the user stopped before answering.
bool practiseProblem(const Call& call, const Problem& problem);
bool practiseChain(const Call& call, ChainRun run);
bool practiseQuestion(const Call& call, const Question& question);

[[nodiscard]] Commands chainCommands();

// --seed, and --seconds or 0.
[[nodiscard]] std::optional<std::uint64_t> seedGiven(const Call& call);
[[nodiscard]] double secondsGiven(const Call& call);

[[nodiscard]] std::string promptText(const Problem& problem, const Console& console);
// Right or wrong, the slip, and the working.
[[nodiscard]] std::string verdictText(const Problem& problem, const Judgement& judgement, const Console& console);
[[nodiscard]] Json judgementJson(const Problem& problem, const Judgement& judgement);

// Asks again while `judged` finds the text unreadable; it is given none where the user gives up. Empty if they stop.
std::optional<Judgement> askUntilRead(const Console& console,
                                      const std::function<Judgement(const std::optional<std::string>&)>& judged);

class Stopwatch {
public:
    [[nodiscard]] double seconds() const {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - m_start).count();
    }

private:
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
};

// When the card is due again, and what it ticked.
[[nodiscard]] std::string outcomeText(const Call& call, const CardOutcome& outcome);
void addOutcome(Json& json, const CardOutcome& outcome);

[[nodiscard]] Reply practised(int count);

}  // namespace ridgepoint::cli
