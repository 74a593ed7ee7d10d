#pragma once

#include "app/gui/session.h"
#include "app/study/library/related.h"

namespace ridgepoint::gui {

// A titled list that opens each. Null if there is none.
[[nodiscard]] QBoxLayout* relatedLinks(Session& session, std::string_view title, const std::vector<Related>& links);
// The same, of all that is related to a card that has just been answered.
[[nodiscard]] QBoxLayout* linksOfCard(Session& session, const Evidence& card, std::string_view topic);

}  // namespace ridgepoint::gui
