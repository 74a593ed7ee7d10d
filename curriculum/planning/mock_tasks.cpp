#include "curriculum/planning/mock_tasks.h"

#include "base/names.h"
#include "curriculum/planning/work.h"

#include <algorithm>

namespace ridgepoint {
namespace {

constexpr int firstMockDay = 4;  // before the interview, which leaves days to close the gaps
constexpr int shortestMock = 15;  // minutes
constexpr int longestRoundMock = 30;  // or a loop with a date for each round would leave no time to learn

std::map<Day, const Round*> earlierRounds(const Interview& interview, const Track& track) {
    std::map<Day, const Round*> weightiest;
    for (const Round& round : track.rounds) {
        if (round.topics.empty() || interview.dateOf(round.id) == interview.date) continue;
        const Round*& held = weightiest[interview.dateOf(round.id)];
        if (held == nullptr || round.weight > held->weight) held = &round;
    }
    return weightiest;
}

bool isQueued(const std::vector<Pending>& queue, const Task& task) {
    return std::ranges::any_of(queue, [&](const Pending& pending) { return pending.task.key() == task.key(); });
}

// The gaps of topics that no interview needs, each after its lesson.
void addUnqueuedGaps(std::vector<Pending>& queue, const Curriculum& curriculum, const Progress& progress, Day day) {
    for (const Topic* topic : allTopicsInOrder(curriculum)) {
        const std::vector<Task> tasks = tasksOf(curriculum, *topic);
        const auto isGap = [&](const Task& task) { return progress.gaps.contains(task.key()); };
        if (std::ranges::none_of(tasks, isGap)) continue;
        for (const Task& task : tasks) {
            const bool isUnread = task.kind == TaskKind::Lesson && !isFinished(progress, task.kind, task.subject);
            if ((!isUnread && !isGap(task)) || isQueued(queue, task)) continue;
            const auto furtherReading = std::ranges::find(queue, true, &Pending::optional);
            queue.insert(furtherReading, {task, topic, planEnd(progress, day)});
        }
    }
}

}  // namespace

std::vector<PlannedMock> plannedMocks(const Curriculum& curriculum, const Progress& progress) {
    std::vector<PlannedMock> mocks;
    for (const Interview& interview : progress.interviews) {
        const Track* track = curriculum.track(interview.company, interview.track);
        if (track == nullptr) continue;
        const std::string address = interview.company + "/" + interview.track;
        const std::string title = "Mock interview: " + findById(curriculum.companies, interview.company)->name;
        const auto subjectOn = [&](Day date) {
            return fmt::format("{}-{}-{}", interview.company, interview.track, isoDate(date));
        };
        mocks.push_back({subjectOn(interview.date), address, title, interview.date, mockMinutes(*track)});
        for (const auto& [date, round] : earlierRounds(interview, *track))
            mocks.push_back({subjectOn(date), address + "/" + round->id, title + ", " + round->name, date,
                             std::min(round->minutes, longestRoundMock)});
    }
    std::ranges::stable_sort(mocks, {}, &PlannedMock::date);
    return mocks;
}

int mockMinutes(const Track& track) { return std::ranges::max_element(track.rounds, {}, &Round::weight)->minutes; }

std::optional<Task> mockTask(const Curriculum& curriculum, const Progress& progress, Day day, int freeMinutes) {
    if (daysBetween(day, progress.nextInterviewDay(day).value_or(day)) > firstMockDay) return std::nullopt;
    for (const PlannedMock& mock : plannedMocks(curriculum, progress)) {
        const int daysLeft = daysBetween(day, mock.date);
        if (daysLeft == 0 || daysLeft == 1 || daysLeft > firstMockDay) break;
        const int minutes = std::min(freeMinutes, mock.minutes);
        if (daysLeft > 0 && minutes >= shortestMock && !isFinished(progress, TaskKind::Mock, mock.subject))
            return Task{TaskKind::Mock, mock.subject, "", mock.title, minutes};
    }
    return std::nullopt;
}

std::vector<Pending> withGaps(std::vector<Pending> queue, const Curriculum& curriculum, const Progress& progress,
                              Day day) {
    if (progress.gaps.empty()) return queue;
    addUnqueuedGaps(queue, curriculum, progress, day);
    std::vector<std::string> gapTopics;
    for (Pending& pending : queue) {
        const auto gap = progress.gaps.find(pending.task.key());
        if (gap == progress.gaps.end()) continue;
        if (!isFinished(progress, TaskKind::Lesson, pending.topic->id)) gapTopics.push_back(pending.topic->id);
        pending.task.title = "Gap from a mock: " + pending.task.title;
        pending.earliest = std::max(pending.earliest, gap->second + Days(1));
    }
    // Left where they are, they would be cut with their topic from a plan that is short of time.
    const std::vector<const Topic*> toRead = withPrerequisites(curriculum, gapTopics);
    std::ranges::stable_partition(queue, [&](const Pending& pending) {
        return progress.gaps.contains(pending.task.key()) ||
               (pending.task.kind == TaskKind::Lesson && std::ranges::count(toRead, pending.topic) > 0);
    });
    std::ranges::stable_partition(queue, [&](const Pending& pending) {
        return progress.gaps.contains(pending.task.key()) && isFinished(progress, TaskKind::Lesson, pending.topic->id);
    });
    return queue;
}

}  // namespace ridgepoint
