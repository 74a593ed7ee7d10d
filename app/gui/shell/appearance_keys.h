#pragma once

#include "app/gui/session.h"

namespace ridgepoint::gui {

// The keys for the theme and the text size, anywhere in `window`. `changed` is called after each.
void bindAppearanceKeys(QWidget& window, Session& session, const Session::Work& changed);

}  // namespace ridgepoint::gui
