#pragma once

#include "app/study/interviews/mocks.h"
#include "curriculum/marking.h"
#include "drills/chain_run.h"

// Work on a mock's step in hand. Each answer counts for the scheduler and for readiness, as it would in practice.
namespace ridgepoint {

// What is done so far. It is kept in a file and not in the log, so that there is nothing of it to undo.
struct StepDraft {
    QuestionAnswer answer;  // a drill, chain or lab uses only its numbers and seconds
    bool isRevealed = false;
};

// Empty where there is none, or it cannot be read.
[[nodiscard]] StepDraft loadDraft(Study& study, const Mock& mock);
void saveDraft(Study& study, const Mock& mock, const StepDraft& draft);
// Where the mock's drafts and its copy of a lab lie.
[[nodiscard]] std::filesystem::path mockFolder(const Study& study, const Mock& mock);
// For answers that no clock on screen has timed. It is 0, untimed, after so long that the user must have left.
[[nodiscard]] double secondsSinceSaved(const Study& study, const Mock& mock);

// Each of the rest throws if the step in hand is of another kind.
[[nodiscard]] const Question& mockQuestion(Study& study, const Mock& mock);
Mock answerMockQuestion(Study& study, const Mock& mock, const QuestionAnswer& answer);

// A drill, or a chain as far as it has come. The verdicts wait for the report.
struct NumberAsked {
    std::string scenario;  // a chain's
    std::vector<ChainAnswer> earlier;
    Problem problem;
    std::string carried;
    std::size_t count = 1;  // of numbers in the step
};

[[nodiscard]] NumberAsked mockNumber(Study& study, const Mock& mock);
// Empty text gives up. Unreadable text throws, and changes nothing. `seconds` are those of the whole step so far.
Mock answerMockNumber(Study& study, const Mock& mock, std::string_view typed, double seconds);

}  // namespace ridgepoint
