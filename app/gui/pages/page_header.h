#pragma once

#include "app/gui/session.h"
#include "app/gui/widgets/buttons.h"

namespace ridgepoint::gui {

[[nodiscard]] QBoxLayout* pageHeader(std::string_view title, std::string_view subtitle, const Pieces& actions = {});
[[nodiscard]] Button* backButton(Session& session);
// Back, and a link to the topic.
[[nodiscard]] QBoxLayout* activityBar(Session& session, std::string_view topic, const Pieces& extras = {});

}  // namespace ridgepoint::gui
