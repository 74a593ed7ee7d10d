#pragma once

#include "app/gui/theme/tokens.h"
#include "curriculum/task.h"

namespace ridgepoint::gui {

// "Read lesson", "Open lab".
[[nodiscard]] std::string_view startVerb(TaskKind kind);
// It only helps the kind's icon.
[[nodiscard]] Tone toneOf(TaskKind kind);

}  // namespace ridgepoint::gui
