#pragma once

#include "app/gui/plan/calendar_view.h"
#include "app/gui/session.h"

// What the panel beside the calendar can show.
namespace ridgepoint::gui {

// What a pane has of the plan's page, which outlives it.
struct PlanDesk {
    Session& session;
    CalendarView& calendar;
    // A failure is told in the notice, or with none under the calendar.
    std::function<void(const Session::Change&, Notice*)> change;
    Handler redraw;
    std::set<std::string> unfolded{};

    [[nodiscard]] Handler folder(const std::string& key);
};

[[nodiscard]] Pieces dayPane(PlanDesk& desk, const CalendarDay& day);
// By reason, and then by topic.
[[nodiscard]] Pieces leftOutPane(PlanDesk& desk, const Plan& plan);

// Inset from the panel's edge as far as the words of a row are.
[[nodiscard]] QBoxLayout* paneBlock(const Pieces& pieces);

}  // namespace ridgepoint::gui
