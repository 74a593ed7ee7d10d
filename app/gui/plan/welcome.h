#pragma once

#include "app/gui/session.h"

namespace ridgepoint::gui {

// The first start: one interview and the hours, then straight to Today.
[[nodiscard]] QWidget* welcome(Session& session);

}  // namespace ridgepoint::gui
