#pragma once

#include "app/study/library/night_sheet.h"

namespace ridgepoint::gui {

// In dark ink on the locale's paper, whatever the window's scheme.
void saveSheetAsPdf(const NightSheet& sheet, const std::filesystem::path& file);

}  // namespace ridgepoint::gui
