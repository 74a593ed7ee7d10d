#pragma once

#include "app/gui/pages/page.h"

namespace ridgepoint::gui {

[[nodiscard]] Page* makePage(View view, Session& session);

}  // namespace ridgepoint::gui
