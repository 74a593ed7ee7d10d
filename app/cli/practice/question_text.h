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
[[nodiscard]] std::string bulleted(std::string_view markdown);

// `first`, then the options that givenAnswer reads.
[[nodiscard]] std::vector<Parameter> withAnswerOptions(std::vector<Parameter> first);
[[nodiscard]] QuestionAnswer givenAnswer(const Call& call, const Question& question, const std::string& points);
// From the prompt to the follow-up. Empty if the user stopped before saying which points they made.
[[nodiscard]] std::optional<QuestionAnswer> answerAtPrompt(const Call& call, const Question& question);

}  // namespace ridgepoint::cli
