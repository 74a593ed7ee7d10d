#pragma once

#include "app/gui/session.h"
#include "curriculum/readiness.h"
#include "drills/answer.h"

// What the user's work has shown.
namespace ridgepoint::gui {

// One "you're ready when" item, with its evidence.
[[nodiscard]] QWidget* itemView(Session& session, const ItemStatus& item);
// Null if none was ticked.
[[nodiscard]] QWidget* tickedNotice(const std::vector<Item>& ticked);
[[nodiscard]] QWidget* verdictNotice(const Judgement& judgement);

}  // namespace ridgepoint::gui
