#pragma once

#include "app/study/plan/today.h"

// The plan, laid out in weeks.
namespace ridgepoint {

// What one interview has on one day.
struct Appointment {
    std::string company;  // its name
    std::string address;  // "nvidia/devtech"
    std::vector<std::string> rounds;  // the names of those on this day
    bool isLast = false;  // this is the interview's own date

    // "Interview", a round's name, or "2 rounds".
    [[nodiscard]] std::string what() const;
};

struct CalendarDay {
    Day date;
    bool isPlanned = false;  // not the days that only fill a week, nor that of the last interview
    int budgetMinutes = 0;
    bool hasOwnHours = false;
    std::string note{};  // why it takes no new work
    std::vector<TodayTask> tasks{};  // only today's can be done
    std::vector<Appointment> appointments{};

    [[nodiscard]] int plannedMinutes() const;
    [[nodiscard]] bool isOff() const { return isPlanned && budgetMinutes == 0; }
    [[nodiscard]] bool isInUse() const { return isPlanned || !appointments.empty(); }
    [[nodiscard]] bool takesNewWork() const { return isPlanned && budgetMinutes > 0 && note.empty(); }
};

struct PlanCalendar {
    Day today;
    Day last;  // the last day in use
    Plan plan;
    std::vector<CalendarDay> days{};  // whole weeks, from this week's Monday
    std::vector<std::string> news{};

    [[nodiscard]] const CalendarDay& on(Day day) const { return days.at(daysBetween(days.front().date, day)); }
};

[[nodiscard]] PlanCalendar planCalendar(Study& study);

// "2 tasks (25 min) left the plan, and 1 task (5 min) joined it." Empty if it holds the same tasks.
[[nodiscard]] std::string tradeText(const Plan& before, const Plan& after);

}  // namespace ridgepoint
