#pragma once

#include "app/gui/interviews/interview_parts.h"
#include "app/study/interviews/mock.h"

namespace ridgepoint::gui {

// Before it is started. It names no question.
[[nodiscard]] Pieces mockBriefing(Session& session, const Mock& mock);
[[nodiscard]] Pieces mockReport(Session& session, const Mock& mock);

}  // namespace ridgepoint::gui
