#pragma once

#include "app/gui/interviews/interview_parts.h"
#include "app/study/interviews/companies.h"

namespace ridgepoint::gui {

// A form for one round of the loop, or for a new one where `round` names none. `closed` follows a save or a cancel.
[[nodiscard]] QWidget* roundEditor(Session& session, const Loop& loop, const std::string& round, const Handler& closed);

}  // namespace ridgepoint::gui
