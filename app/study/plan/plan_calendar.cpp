#include "app/study/plan/plan_calendar.h"

#include "app/study/plan/interview_details.h"
#include "base/text.h"

#include <algorithm>

namespace ridgepoint {
namespace {

std::map<Day, std::vector<Appointment>> appointmentsAhead(Study& study, Day today) {
    std::map<Day, std::vector<Appointment>> byDate;
    for (const InterviewView& view : listInterviews(study)) {
        const Interview& interview = view.interview;
        std::map<Day, std::vector<std::string>> rounds{{interview.date, {}}};
        for (const RoundDate& round : roundDates(study, interview)) rounds[round.date].push_back(round.name);
        for (const auto& [date, names] : rounds)
            if (date >= today)
                byDate[date].push_back(
                    {view.companyName, interview.company + "/" + interview.track, names, date == interview.date});
    }
    return byDate;
}

// Reviews are left aside: they follow from the rest.
std::map<std::string, int> minutesByTask(const Plan& plan) {
    std::map<std::string, int> minutes;
    for (const PlanDay& day : plan.days)
        for (const Task& task : day.tasks)
            if (task.kind != TaskKind::Review) minutes[task.key()] += task.minutes;
    return minutes;
}

// "2 tasks (25 min)", of those that only `one` has. Empty for none.
std::string surplusText(const Plan& one, const Plan& other) {
    const std::map<std::string, int> shared = minutesByTask(other);
    int count = 0;
    int total = 0;
    for (const auto& [key, minutes] : minutesByTask(one)) {
        if (shared.contains(key)) continue;
        ++count;
        total += minutes;
    }
    return count == 0 ? "" : fmt::format("{} ({})", counted(count, "task"), durationText(total));
}

}  // namespace

std::string Appointment::what() const {
    if (isLast) return "Interview";
    return rounds.size() == 1 ? rounds.front() : counted(std::ssize(rounds), "round");
}

int CalendarDay::plannedMinutes() const {
    int minutes = 0;
    for (const TodayTask& listed : tasks) minutes += listed.task.minutes;
    return minutes;
}

PlanCalendar planCalendar(Study& study) {
    const Today list = today(study);
    PlanCalendar calendar{.today = list.date, .last = list.date, .plan = plan(study), .news = list.news};
    auto appointments = appointmentsAhead(study, list.date);
    calendar.last = calendar.plan.days.back().date;
    if (!appointments.empty()) calendar.last = std::max(calendar.last, appointments.rbegin()->first);

    const Day monday = list.date - Days(weekdayIndex(list.date));
    for (Day date = monday; date <= calendar.last + Days(6 - weekdayIndex(calendar.last)); date += Days(1))
        calendar.days.push_back({.date = date, .appointments = appointments[date]});
    const Availability& hours = study.progress().availability;
    for (const PlanDay& planned : calendar.plan.days) {
        CalendarDay& day = calendar.days.at(daysBetween(monday, planned.date));
        day.isPlanned = true;
        day.budgetMinutes = planned.budgetMinutes;
        day.hasOwnHours = hours.byDate.contains(planned.date);
        day.note = planned.note;
        for (const Task& task : planned.tasks) day.tasks.push_back({task});
    }
    std::vector<TodayTask>& todays = calendar.days.at(weekdayIndex(list.date)).tasks;
    todays = list.tasks;
    std::erase_if(todays, [](const TodayTask& listed) { return listed.state == TaskState::Skipped; });
    return calendar;
}

std::string tradeText(const Plan& before, const Plan& after) {
    const std::string lost = surplusText(before, after);
    const std::string won = surplusText(after, before);
    if (lost.empty()) return won.empty() ? "" : won + " joined the plan.";
    return won.empty() ? lost + " left the plan." : fmt::format("{} left the plan, and {} joined it.", lost, won);
}

}  // namespace ridgepoint
