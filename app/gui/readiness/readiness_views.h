#pragma once

#include "app/gui/session.h"
#include "app/study/readiness/readiness_map.h"

namespace ridgepoint::gui {

// From now to the date, which it needs. A round, by its place in `ready.now.rounds`, is drawn beside the whole.
[[nodiscard]] QWidget* forecastPlot(const CompanyReadiness& ready, std::optional<std::size_t> round);
// Each round now and on its day, with its curve.
[[nodiscard]] QWidget* roundsCard(Session& session, const CompanyReadiness& ready);

// The topics whose evidence is on show, each with the address of the column that it was opened from.
using UnfoldedTopics = std::map<std::string, std::string>;
using TopicToggle = std::function<void(const std::string& topic, const std::string& address)>;
[[nodiscard]] QWidget* mapCard(Session& session, const ReadinessMap& map, const UnfoldedTopics& unfolded,
                               const TopicToggle& toggle);

}  // namespace ridgepoint::gui
