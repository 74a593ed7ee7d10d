#pragma once

#include "app/gui/route.h"

#include <QWidget>

namespace ridgepoint::gui {

// A route's id may be "SUBJECT#PLACE", to open a page at one of its headings or items.
[[nodiscard]] std::string subjectOf(const Route& route);
// Scrolls the page to that place, once it has been laid out.
void scrollToPlace(QWidget& page, const Route& route);

}  // namespace ridgepoint::gui
