#pragma once

#include "app/gui/pages/page.h"

namespace ridgepoint::gui {

[[nodiscard]] Page* makePracticePage(Session& session);
[[nodiscard]] Page* makeProblemPage(Session& session);
[[nodiscard]] Page* makeChainPage(Session& session);
[[nodiscard]] Page* makeSprintPage(Session& session);
[[nodiscard]] Page* makeQuestionPage(Session& session);
[[nodiscard]] Page* makePlacementPage(Session& session);
[[nodiscard]] Page* makeStatisticsPage(Session& session);

// Starts the id of a route to extra practice on a topic.
constexpr std::string_view topicPracticePrefix = "topic:";
[[nodiscard]] Route topicPractice(std::string_view topic);

}  // namespace ridgepoint::gui
