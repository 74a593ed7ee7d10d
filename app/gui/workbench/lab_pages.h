#pragma once

#include "app/gui/pages/page.h"

namespace ridgepoint::gui {

[[nodiscard]] Page* makeLabsPage(Session& session);
[[nodiscard]] Page* makeWorkbenchPage(Session& session);
// Its route's id is a file to profile or a CSV to import; empty for the file that is open, at first its own.
[[nodiscard]] Page* makeScratchPage(Session& session);

}  // namespace ridgepoint::gui
