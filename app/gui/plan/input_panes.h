#pragma once

#include "app/gui/session.h"
#include "app/study/plan/interviews.h"

// The tabs of the page on which the plan's inputs are given. Each is drawn afresh whenever the study changes.
namespace ridgepoint::gui {

// `unfolded` shows its rounds and its GPU; `toggle` folds or unfolds it.
[[nodiscard]] QWidget* interviewCard(Session& session, const InterviewView& view, bool unfolded,
                                     const Session::Work& toggle);
[[nodiscard]] Pieces hoursPane(Session& session);
[[nodiscard]] Pieces topicsPane(Session& session);

}  // namespace ridgepoint::gui
