#pragma once

#include "app/gui/workbench/run_views.h"

// What the simulator counted, for the Warp and Roofline tabs.
namespace ridgepoint::gui {

// How one line's warps touch memory and branch.
[[nodiscard]] Pieces warpView(const labs::Profile& profile, int runLine, const LineChooser& choose);
// The roofline, the launches and the counters.
[[nodiscard]] Pieces profileView(const labs::Profile& profile);

}  // namespace ridgepoint::gui
