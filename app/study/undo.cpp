#include "app/study/undo.h"

#include "app/study/practice/practice.h"

namespace ridgepoint {

std::optional<std::string> lastAction(Study& study) { return study.store().lastSummary(); }

Undone undo(Study& study) {
    const auto& reviews = study.log().reviews;
    const auto lastReview = reviews.empty() ? Logged<Review>{} : reviews.back();
    const auto undone = study.store().undo();
    if (!undone) throw badInput("There is nothing to undo.");
    // An import holds reviews too, but none of them is to be asked again.
    const bool wasAnswer = lastReview.action == undone->id && undone->summary.starts_with(answeredVerb);
    return wasAnswer ? Undone{undone->summary, lastReview.card, lastReview.problem} : Undone{undone->summary};
}

}  // namespace ridgepoint
