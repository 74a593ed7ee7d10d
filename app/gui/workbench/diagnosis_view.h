#pragma once

#include "app/gui/session.h"
#include "app/gui/widgets/layout.h"
#include "app/study/labs/lab_diagnosis.h"

namespace ridgepoint::gui {

// The causes to choose from while the diagnosis is open, and the answer to each that was named.
// Null where there is neither.
[[nodiscard]] QBoxLayout* diagnosisView(Session& session, const labs::Lab& lab);

}  // namespace ridgepoint::gui
