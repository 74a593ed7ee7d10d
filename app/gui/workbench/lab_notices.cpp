#include "app/gui/workbench/lab_notices.h"

namespace ridgepoint::gui {

Label* nativeRunNote(labs::Language language) {
    if (!runsNatively(language)) return nullptr;
    return named("native", caption("Triton and C++ labs run natively, with your rights, and only when you run them."));
}

}  // namespace ridgepoint::gui
