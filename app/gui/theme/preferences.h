#pragma once

#include "app/gui/theme/tokens.h"

#include <optional>

namespace ridgepoint::gui {

// What the user chose of the window's look. What is empty follows the desktop.
struct Preferences {
    std::optional<Scheme> scheme{};
    std::optional<bool> reducesMotion{};
    double textScale = 1;
};

// Applies what `file` holds. Later choices are remembered there.
void loadPreferences(const QString& file);
[[nodiscard]] const Preferences& preferences();
// Applies them, and then throws if they cannot be remembered.
void choosePreferences(const Preferences& chosen);

// Ask each time that something is about to move: the user may have changed it.
[[nodiscard]] bool reducesMotion();
// 1 for the usual size. Qt applies it to every pixel, so code that paints or lays out must not multiply by it.
[[nodiscard]] double textScale();

}  // namespace ridgepoint::gui
