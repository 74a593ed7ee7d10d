#pragma once

#include "app/gui/widgets/buttons.h"
#include "app/study/plan/plan_calendar.h"

class QGridLayout;
class QScrollArea;

namespace ridgepoint::gui {

class DayCell;
class TaskDrag;

// The weeks ahead as rows. It is one stop for Tab, and the arrows go from day to day. A task is moved by dragging it,
// or by picking it up and choosing a day.
class CalendarView : public QWidget {
public:
    struct Listener {
        Handler selected;
        Handler entered;  // Enter on the selected day
        Handler carryingChanged;
        std::function<void(const Task&, Day)> moved;
    };

    // A dragged chip is drawn over `page`.
    CalendarView(QWidget& page, Listener listener);
    // Keeps the selected day and the place that it is scrolled to. A task in hand is let go.
    void present(const PlanCalendar& calendar, const Availability& hours);
    [[nodiscard]] Day selected() const { return m_selected; }
    void select(Day day);

    void makeDraggable(QAbstractButton& source, const Task& task);
    void pickUp(const Task& task);
    void letGo();
    [[nodiscard]] const std::optional<Task>& carried() const { return m_carried; }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent*) override { restyle(); }
    void focusOutEvent(QFocusEvent*) override { restyle(); }
    void hideEvent(QHideEvent*) override { letGo(); }

private:
    void resizeGrid(std::size_t days);
    void paintWeekdays(QPainter& painter) const;
    void restyle();
    void reveal(Day day);
    void choose(Day day);
    void hover(QPoint onScreen);
    [[nodiscard]] std::optional<Day> dayAt(QPoint onScreen) const;

    Listener m_listener;
    QGridLayout* m_grid;
    QScrollArea* m_area;
    QWidget* m_weekdays;
    TaskDrag* m_drag;
    std::vector<DayCell*> m_cells;
    std::array<int, 7> m_weekdayMinutes{};
    Day m_today{};
    Day m_last{};
    Day m_selected{};
    std::optional<Task> m_carried;  // picked up, as against dragged
    std::optional<Day> m_target;
    bool m_isDragging = false;
};

}  // namespace ridgepoint::gui
