#pragma once

#include "app/gui/pages/page.h"

namespace ridgepoint::gui {

[[nodiscard]] Page* makeReadinessPage(Session& session);

}  // namespace ridgepoint::gui
