#pragma once

#include <QSettings>
#include <QWidget>

namespace ridgepoint::gui {

// Gives the window its title and icon, and the place on the screen that `settings` holds.
void setUpFrame(QWidget& window, const QSettings& settings);
// A place that cannot be written is not worth a word to the user.
void rememberFrame(const QWidget& window, QSettings& settings);

}  // namespace ridgepoint::gui
