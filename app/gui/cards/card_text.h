#pragma once

#include "app/gui/widgets/labels.h"
#include "app/study/cards/own_cards.h"

namespace ridgepoint::gui {

// One side of a card, exactly as it is written. With indented lines it is taken for code, and set in that font.
[[nodiscard]] Label* cardText(const std::string& text, Type type);
// Front over back.
[[nodiscard]] QBoxLayout* faceView(const cards::Face& face);

// "New", "Suspended", "Due" or "Due in 3 days".
[[nodiscard]] std::string cardStateText(Study& study, const OwnCard& card);

}  // namespace ridgepoint::gui
