#pragma once

#include "app/gui/pages/page.h"

namespace ridgepoint::gui {

[[nodiscard]] Page* makeTodayPage(Session& session);
[[nodiscard]] Page* makePlanPage(Session& session);
[[nodiscard]] Page* makeInterviewsPage(Session& session);

}  // namespace ridgepoint::gui
