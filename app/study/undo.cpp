#include "app/study/undo.h"

#include "app/study/practice/practice.h"

namespace ridgepoint {

std::optional<std::string> lastAction(Study& study) { return study.store().lastSummary(); }

Undone undo(Study& study) {
    const auto& reviews = study.log().reviews;
    const auto lastReview = reviews.empty() ? Logged<Review>{} : reviews.back();
    const bool isAnswer = lastAction(study).value_or("").starts_with(answeredVerb);  // not imported history
    const auto undone = study.store().undo();
    if (!undone) throw badInput("There is nothing to undo.");
    return isAnswer && lastReview.action == undone->id ? Undone{undone->summary, lastReview.card, lastReview.problem}
                                                       : Undone{undone->summary};
}

}  // namespace ridgepoint
