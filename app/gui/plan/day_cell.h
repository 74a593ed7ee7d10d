#pragma once

#include "app/gui/plan/task_chips.h"
#include "app/gui/widgets/buttons.h"
#include "app/study/plan/plan_calendar.h"

namespace ridgepoint::gui {

// One day of the calendar. Its chips are painted, not widgets, so that two years of days stay cheap.
class DayCell : public Pressable {
public:
    struct Look {
        bool isSelected = false;
        bool hasKeyboard = false;
        bool isTaskInHand = false;  // days that take no new work then fade
        bool isTarget = false;
        bool operator==(const Look&) const = default;
    };

    explicit DayCell(const std::function<void(Day)>& pressed);
    void present(const CalendarDay& day, Day today);
    void setLook(const Look& look);
    [[nodiscard]] const CalendarDay& day() const { return m_day; }
    // Null off the chips.
    [[nodiscard]] const TodayTask* taskAt(QPoint place) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QRect body() const;
    [[nodiscard]] int appointmentHeight() const;
    [[nodiscard]] std::vector<Chip> chips() const;
    void paintGround(QPainter& painter) const;
    void paintDate(QPainter& painter) const;
    void paintAppointments(QPainter& painter) const;
    void paintMinutes(QPainter& painter) const;

    CalendarDay m_day;
    Day m_today;
    Look m_look;
};

// "1 h 50 min of 2 h", or "Day off". Empty for a day that is not planned.
[[nodiscard]] std::string loadText(const CalendarDay& day);

}  // namespace ridgepoint::gui
