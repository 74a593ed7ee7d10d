#pragma once

#include "app/gui/widgets/buttons.h"
#include "app/study/labs/lab_timing.h"

// What real GPUs have to say.
namespace ridgepoint::gui {

// The Timing tab: the run's own time, then the recorded ones.
[[nodiscard]] Pieces timingView(const GpuResults& report);
// For the Result tab: a row that opens the Timing tab. Null where that has nothing.
[[nodiscard]] QWidget* timingLink(const GpuResults& report, Handler open);
[[nodiscard]] Pieces nsightView(const NsightReport& report);

}  // namespace ridgepoint::gui
