#pragma once

#include "app/cli/command.h"
#include "app/study/practice/practice.h"

namespace ridgepoint::cli {

// The tolerance, and the unit of a bare number, in brackets.
[[nodiscard]] std::string answerFormText(const AnswerKey& key);
[[nodiscard]] std::string promptText(const Problem& problem, const Console& console);
// Right or wrong, the slip, and the working.
[[nodiscard]] std::string verdictText(const Problem& problem, const Judgement& judgement, const Console& console);
[[nodiscard]] Json judgementJson(const Problem& problem, const Judgement& judgement);

// When the card is due again, and what it ticked.
[[nodiscard]] std::string outcomeText(const Call& call, const CardOutcome& outcome);
void addOutcome(Json& json, const CardOutcome& outcome);

}  // namespace ridgepoint::cli
