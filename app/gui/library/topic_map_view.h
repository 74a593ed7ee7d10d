#pragma once

#include "app/gui/session.h"
#include "app/study/readiness/topic_standing.h"

namespace ridgepoint::gui {

// The topics as buttons, joined to those that they build on, over a legend. The arrow keys move among them.
[[nodiscard]] QWidget* topicMapView(Session& session, const std::vector<TopicStanding>& standings);

}  // namespace ridgepoint::gui
