#pragma once

#include "app/gui/session.h"
#include "app/study/plan/today.h"

namespace ridgepoint::gui {

// The one thing to do next, with Today's primary action; or why there is nothing.
[[nodiscard]] QWidget* nextCard(Session& session, const Today& list);

}  // namespace ridgepoint::gui
