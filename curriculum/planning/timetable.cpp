#include "curriculum/planning/timetable.h"

#include "base/names.h"
#include "curriculum/planning/mock_tasks.h"
#include "curriculum/readiness.h"

#include <algorithm>

namespace ridgepoint {
namespace {

constexpr Days week{7};
constexpr double traceShare = 0.001;
constexpr int warmUpMinutes = 15;  // on the day of an interview, unless the user gave that date hours of its own

// A topic about certain GPUs is asked much more by a team that works on one of them, and hardly by any other.
double emphasis(const Topic& topic, const Interview& interview) {
    constexpr double onTheirGpu = 5;
    constexpr double onAnother = 0.25;
    if (topic.gpus.empty() || interview.gpu.empty()) return 1;
    return std::ranges::count(topic.gpus, interview.gpu) > 0 ? onTheirGpu : onAnother;
}

// In the past, or else the first day with time for it.
Day firstDayOfStudy(const Progress& progress, Day today, Day end) {
    Day first = progress.habits.firstStudied.value_or(end);
    for (const auto& [key, card] : progress.cards) {
        if (first < today - week) break;
        first = std::min(first, card.firstPassed.value_or(first));
    }
    for (Day day = today; day < first; day += Days(1))
        if (progress.availability.minutesOn(day) > 0) return day;
    return first;
}

// `held` notes the mocks of earlier days. In a user's first week one takes half a day at most: there is more to learn
// than to rehearse.
void addMock(TimetableDay& day, const Curriculum& curriculum, const PlanStart& start, Day firstDay, Progress& held) {
    const int minutes = day.date + Days(1) < firstDay + week ? day.freeMinutes / 2 : day.freeMinutes;
    std::optional<Task> mock = day.date > firstDay ? mockTask(curriculum, held, day.date, minutes) : std::nullopt;
    if (!mock || (day.date == start.today && start.skipped.contains(mock->key()))) return;
    if (const auto moved = held.movedTasks.find(mock->key());
        moved != held.movedTasks.end() && moved->second > day.date)
        return;
    held.tasks[mock->key()].finished = true;
    day.freeMinutes -= mock->minutes;
    day.mock = std::move(mock);
}

void addRounds(const Curriculum& curriculum, const Interview& interview, const Track& track,
               std::map<Day, Deadline>& byDate) {
    const std::vector<const Topic*> order = topicsOf(curriculum, track);
    const auto shares = roundShares(curriculum, track);
    std::set<std::string> inRounds;
    const auto deadlineOn = [&](Day date) -> Deadline& {
        Deadline& deadline = byDate.try_emplace(date, Deadline{date}).first->second;
        for (const Topic* topic : order)
            if (std::ranges::count(deadline.order, topic) == 0) deadline.order.push_back(topic);
        return deadline;
    };
    for (std::size_t round = 0; round < shares.size(); ++round) {
        Deadline& deadline = deadlineOn(interview.dateOf(track.rounds[round].id));
        std::vector<std::string> asked;
        for (const auto& [topic, share] : shares[round]) {
            deadline.shares[topic] += share * emphasis(*findById(curriculum.topics, topic), interview);
            asked.push_back(topic);
        }
        for (const Topic* topic : withPrerequisites(curriculum, asked)) {
            deadline.shares[topic->id] = std::max(deadline.shares[topic->id], traceShare);
            inRounds.insert(topic->id);
        }
    }
    Deadline& last = deadlineOn(interview.date);
    for (const Topic* topic : order)
        if (!inRounds.contains(topic->id)) last.shares[topic->id] += traceShare;
}

}  // namespace

std::vector<TimetableDay> timetable(const Curriculum& curriculum, const Progress& progress, const PlanStart& start) {
    const Day end = std::max(planEnd(progress, start.today), start.today + Days(1));
    const Day firstDay = firstDayOfStudy(progress, start.today, end);
    Progress held;
    held.interviews = progress.interviews;
    held.tasks = progress.tasks;
    held.movedTasks = progress.movedTasks;
    std::vector<TimetableDay> days;
    for (Day date = start.today; date < end; date += Days(1)) {
        TimetableDay& day = days.emplace_back(TimetableDay{date, progress.availability.minutesOn(date)});
        const int daysLeft = daysBetween(date, progress.nextInterviewDay(date).value_or(end + Days(1)));
        // The eve is for what was learnt; someone who has learnt nothing yet may as well begin.
        day.takesNewWork = daysLeft > 1 || (date == firstDay && (daysLeft == 1 || date == start.today));
        if (daysLeft == 0 && !day.takesNewWork && !progress.availability.byDate.contains(date))
            day.freeMinutes = std::min(day.freeMinutes, warmUpMinutes);
        if (date == start.today) {
            const int listed = PlanDay{.tasks = start.kept}.plannedMinutes();
            day.freeMinutes = start.isClosed ? 0 : std::max(0, day.freeMinutes - listed);
        }
        if (daysLeft > 1) addMock(day, curriculum, start, firstDay, held);
        if (!day.takesNewWork) day.note = daysLeft == 0 ? "Interview day: nothing new." : "The eve: nothing new.";
    }
    return days;
}

std::vector<Deadline> deadlines(const Curriculum& curriculum, const Progress& progress, Day day) {
    std::map<Day, Deadline> byDate;
    for (const Interview& interview : progress.interviews)
        if (const Track* track = curriculum.track(interview.company, interview.track); track && interview.date >= day)
            addRounds(curriculum, interview, *track, byDate);
    std::vector<Deadline> ahead;
    for (auto& [date, deadline] : byDate)
        if (date >= day) ahead.push_back(std::move(deadline));
    return ahead;
}

}  // namespace ridgepoint
