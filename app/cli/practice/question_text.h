#pragma once

#include "app/cli/command.h"
#include "curriculum/marking.h"

// A question in the terminal, for practice and for mocks.
namespace ridgepoint::cli {

// Gives nothing away: not even whether a fact is missing.
[[nodiscard]] Reply promptReply(const Call& call, const Question& question);
[[nodiscard]] Reply askReply(const Question& question);
[[nodiscard]] Reply revealReply(const Call& call, const Question& question);
// The score, and a line for each mark that was missed.
[[nodiscard]] std::string marksText(const Marks& marks);
[[nodiscard]] std::string numberLabel(const Question::Number& number);
// What revealReply says, without the follow-ups, which come one at a time at the prompt.
[[nodiscard]] std::string answerText(const Call& call, const Question& question);

}  // namespace ridgepoint::cli
