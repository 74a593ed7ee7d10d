#pragma once

#include "app/gui/session.h"

namespace ridgepoint::gui {

// Stands in for every page while the store is damaged: what happened, and the ways on. Nothing is changed until the
// user picks one. `recovered` is called once there is a store again.
[[nodiscard]] QWidget* recoveryCard(Session& session, std::string_view damage, const Session::Work& recovered);

}  // namespace ridgepoint::gui
