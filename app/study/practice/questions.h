#pragma once

#include "app/study/practice/practice.h"
#include "curriculum/marking.h"

namespace ridgepoint {

// Notes are kept for the next time; empty ones leave the last in place.
CardOutcome answerQuestion(Study& study, const Question& question, const QuestionAnswer& answer);
// Its two halves, for an action that holds more.
[[nodiscard]] Review questionReview(const Question& question, const QuestionAnswer& answer);
void addNotes(Action& action, const Question& question, std::string_view notes);

struct QuestionNotes {
    std::string text;
    Day day;
};

[[nodiscard]] std::optional<QuestionNotes> lastNotes(Study& study, const Question& question);

}  // namespace ridgepoint
