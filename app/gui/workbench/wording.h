#pragma once

#include "app/study/labs/labs.h"

#include <QWidget>

namespace ridgepoint::gui {

// "CUDA", "Triton", "C++".
[[nodiscard]] std::string languageTitle(labs::Language language);
// Null for a lab that is new.
[[nodiscard]] QWidget* statusBadge(LabStatus status);
// "Out of bounds".
[[nodiscard]] std::string titleOfName(std::string_view name);
// For a run that failed through no fault of the user's code.
[[nodiscard]] std::string notRunText(const std::string& reason);

}  // namespace ridgepoint::gui
