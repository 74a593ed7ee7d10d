#include "curriculum/planning/work_queue.h"

#include "curriculum/planning/upkeep.h"

#include <algorithm>

namespace ridgepoint {
namespace {

constexpr int shortestPart = 15;  // minutes, unless the whole day is shorter than two of them
constexpr int leastForPractice = 8;  // minutes, which hold a drill or a question

bool isWaiting(const AgendaEntry& entry, Day day) {
    return entry.task.minutes > 0 && entry.tier != Tier::Cut && day <= entry.deadline;
}

bool canBeSplit(const Task& task, int dayMinutes) {
    if (task.kind == TaskKind::Lesson) return task.minutes > dayMinutes / 2;  // reviews may take the other half
    return task.kind == TaskKind::Resource || task.kind == TaskKind::Lab || task.minutes > dayMinutes;
}

// How much of the task to do in `free` minutes: all, a part worth sitting down for, or none.
int minutesToTake(const Task& task, int free, int dayMinutes) {
    if (task.minutes <= free) return task.minutes;
    if (!canBeSplit(task, dayMinutes)) return 0;
    const int shortest = std::clamp(dayMinutes / 2, 1, shortestPart);
    const int part = std::min(free, task.minutes - std::min(shortest, task.minutes / 2));
    return part >= std::min(shortest, (task.minutes + 1) / 2) ? part : 0;
}

Task takePart(Pending& pending, int minutes) {
    Task task = pending.task;
    task.minutes = minutes;
    pending.task.minutes -= minutes;
    task.isLastPart = pending.task.minutes == 0;
    if (task.isLastPart && pending.partsBefore == 0) return task;
    task.part = ++pending.partsBefore;
    task.title += fmt::format(" (part {})", task.part);
    return task;
}

// What the days after the first are sure to have for new work before `end`, however much the reviews take.
int sureMinutesAfter(std::span<const TimetableDay> days, Day end, int lostADay) {
    int minutes = 0;
    for (const TimetableDay& day : days.subspan(1)) {
        if (day.date > end) break;
        minutes += std::max(0, static_cast<int>(day.minutesForWork() * (1 - mostForReviews)) - lostADay);
    }
    return minutes;
}

}  // namespace

// The new work of one day.
class WorkQueue::Filling {
public:
    Filling(WorkQueue& queue, const Opening& opening)
        : m_entries(queue.m_entries), m_opening(opening), m_date(opening.days.front().date),
          m_free(opening.freeMinutes), m_held(queue.minutesHeld(opening.days)), m_isTaken(m_entries.size()),
          m_forPractice(opening.hasPractice || m_free < 3 * leastForPractice ? 0 : m_free / 3) {}

    std::vector<Task> run() {
        pass([](const AgendaEntry& entry) { return entry.movedTo.has_value(); });
        pass([](const AgendaEntry& entry) {
            return entry.tier == Tier::Urgent || (entry.partsBefore > 0 && entry.tier < Tier::Spare);
        });
        pass([](const AgendaEntry& entry) { return entry.tier < Tier::Spare; });
        // Spare work would add to the reviews, so it does not fill the odd minutes that chosen work leaves.
        const auto isOwed = [&](const AgendaEntry& entry) {
            return entry.tier < Tier::Spare && isWaiting(entry, m_date) && isReady(entry) &&
                   entry.task.minutes <= m_opening.dayMinutes;
        };
        const bool takesSpare =
            m_forPractice > 0 || 3 * m_free > m_opening.dayMinutes || std::ranges::none_of(m_entries, isOwed);
        const auto isWanted = [&](const AgendaEntry& entry) { return entry.tier < Tier::Spare || takesSpare; };
        pass(isWanted);
        m_forPractice = 0;  // there was none to be had
        pass(isWanted);
        return std::move(m_tasks);
    }

private:
    template <class Wanted>
    void pass(const Wanted& isWanted) {
        std::vector<AgendaEntry*> unread;  // lessons that are ahead in the order
        for (std::size_t place = 0; place < m_entries.size() && m_free > 0; ++place) {
            AgendaEntry& entry = m_entries[place];
            if (!isWaiting(entry, m_date)) continue;
            const bool isLesson = entry.task.kind == TaskKind::Lesson;
            const bool mayPass = !isLesson || unread.empty() || (entry.isHeldFor && m_held > 0);
            if (mayPass && !m_isTaken[place] && isWanted(entry) && isReady(entry)) m_isTaken[place] = tryToTake(entry);
            if (!isLesson || m_date < entry.earliest) continue;
            if (m_isTaken[place])
                for (AgendaEntry* passed : unread) passed->earliest = entry.neededBy;
            if (entry.task.minutes > 0) unread.push_back(&entry);
        }
    }

    [[nodiscard]] bool isReady(const AgendaEntry& entry) const {
        const auto isRead = [&](std::size_t lesson) { return m_entries[lesson].task.minutes == 0; };
        return m_date >= entry.earliest && m_date >= entry.movedTo.value_or(m_date) &&
               std::ranges::all_of(entry.waitsFor, isRead) && !m_opening.closedTo.contains(entry.key);
    }

    bool tryToTake(AgendaEntry& entry) {
        const bool keepsRoom = entry.task.isReading() && !entry.movedTo && !entry.isHeldFor;
        const int free = m_free - (entry.isHeldFor ? 0 : m_held) - (keepsRoom ? m_forPractice : 0);
        const int minutes = minutesToTake(entry.task, free, m_opening.dayMinutes);
        if (minutes <= 0 || (minutes < entry.task.minutes && !couldFinish(entry, minutes))) return false;
        m_tasks.push_back(takePart(entry, minutes));
        m_free -= minutes;
        if (entry.isHeldFor) m_held = std::max(0, m_held - minutes);
        if (!entry.task.isReading()) m_forPractice = 0;
        return true;
    }

    // Half a lab proves nothing.
    [[nodiscard]] bool couldFinish(const AgendaEntry& entry, int minutesToday) const {
        return entry.partsBefore > 0 || entry.optional || entry.reason == CutReason::AfterThisPlan ||
               entry.task.minutes - minutesToday <= sureMinutesAfter(m_opening.days, entry.deadline, 0);
    }

    std::vector<AgendaEntry>& m_entries;
    const Opening& m_opening;
    Day m_date;
    int m_free;
    int m_held;
    std::vector<bool> m_isTaken;
    int m_forPractice;  // minutes that reading must leave, until the day has some practice
    std::vector<Task> m_tasks;
};

bool WorkQueue::hasWorkFor(Day day) const {
    return std::ranges::any_of(m_entries, [&](const AgendaEntry& entry) { return isWaiting(entry, day); });
}

int WorkQueue::minutesHeld(std::span<const TimetableDay> days) const {
    int minutes = 0;
    Day end = Day::max();
    for (const AgendaEntry& entry : m_entries) {
        if (!entry.isHeldFor || !isWaiting(entry, days.front().date)) continue;
        minutes += entry.task.minutes;
        end = std::min(end, entry.neededBy);
    }
    return minutes > 0 && minutes > sureMinutesAfter(days, end, leastForPractice / 2) ? minutes : 0;
}

std::vector<Task> WorkQueue::take(const Opening& opening) { return Filling(*this, opening).run(); }

std::vector<LeftOut> WorkQueue::leftOut() const {
    std::map<std::size_t, LeftOut> byPlace;
    for (const AgendaEntry& entry : m_entries)
        if (entry.task.minutes > 0)
            byPlace[entry.placeInBacklog] = {entry.task, entry.optional || entry.reason == CutReason::AfterThisPlan,
                                             entry.reason};
    std::vector<LeftOut> left;
    for (auto& [place, one] : byPlace) left.push_back(std::move(one));
    return left;
}

}  // namespace ridgepoint
