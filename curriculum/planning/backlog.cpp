#include "curriculum/planning/backlog.h"

#include "base/names.h"
#include "curriculum/planning/estimates.h"
#include "curriculum/planning/mock_tasks.h"
#include "curriculum/planning/work.h"
#include "curriculum/topic_choice.h"

#include <algorithm>

namespace ridgepoint {
namespace {

constexpr Days horizonWithNoInterview{28};
constexpr int leastRemainder = 5;  // minutes, for a task whose parts have used up its estimate

struct Needed {
    const Topic* topic;
    Day deadline;
};

std::vector<Needed> coreTopics(const Curriculum& curriculum, Day deadline) {
    std::vector<std::string> ids;
    for (const Topic* topic : allTopicsInOrder(curriculum))
        if (topic->core) ids.push_back(topic->id);
    std::vector<Needed> needed;
    for (const Topic* topic : withPrerequisites(curriculum, ids)) needed.push_back({topic, deadline});
    return needed;
}

std::vector<Needed> neededTopics(const Curriculum& curriculum, const Progress& progress, Day day) {
    std::vector<Needed> needed;
    for (const Interview& interview : progress.interviews) {
        const Track* track = curriculum.track(interview.company, interview.track);
        if (interview.date < day || track == nullptr) continue;
        for (const Topic* topic : topicsOf(curriculum, *track)) {
            const auto known = std::ranges::find(needed, topic, &Needed::topic);
            if (known == needed.end())
                needed.push_back({topic, interview.date});
            else
                known->deadline = interview.date;
        }
    }
    return needed.empty() ? coreTopics(curriculum, planEnd(progress, day)) : needed;
}

// What the user added comes first, or a full plan would leave it out.
std::vector<Needed> withPinnedFirst(const std::vector<Needed>& needed, const std::vector<const Topic*>& pinned,
                                    Day deadline) {
    std::vector<Needed> all;
    for (const Topic* topic : pinned) all.push_back({topic, deadline});
    for (const Needed& other : needed)
        if (std::ranges::count(pinned, other.topic) == 0) all.push_back(other);
    return all;
}

// A lab that was tried and not passed comes back first, and shorter, as the brief has been read.
void resumeLab(Pending& pending, const Progress& progress) {
    constexpr int leastSitting = 15;  // minutes
    Task& task = pending.task;
    const LabProgress& lab = progress.lab(task.subject);
    if (lab.lastPassed) {
        pending.earliest = lab.comesBackOn.value_or(pending.earliest);
        task.title += ", again without the solution";
    } else if (lab.lastFailed && pending.partsBefore == 0) {
        task.minutes = std::max(std::min(task.minutes, leastSitting), task.minutes / 2);
        task.title += ", again until it passes";
    } else {
        return;
    }
    pending.isUrgent = pending.isUrgent || isFinished(progress, TaskKind::Lesson, pending.topic->id);
}

Pending whatIsLeft(Pending pending, const Progress& progress) {
    Task& task = pending.task;
    if (const auto begun = progress.tasks.find(task.key()); begun != progress.tasks.end()) {
        pending.partsBefore = begun->second.parts;
        pending.isUrgent = pending.isUrgent || !pending.optional;
        task.minutes = std::max(leastRemainder, task.minutes - begun->second.minutes);
    }
    if (task.kind == TaskKind::Lab) resumeLab(pending, progress);
    return pending;
}

std::vector<Task> withSwaps(std::vector<Task> tasks, const Topic& topic, const Progress& progress) {
    for (Task& task : tasks) {
        const Resource* starting = task.kind == TaskKind::Resource ? findById(topic.resources, task.subject) : nullptr;
        if (starting == nullptr || isFinished(progress, task.kind, task.subject)) continue;
        const Resource& inUse = resourceInUse(topic, *starting, progress);
        task = {TaskKind::Resource, inUse.id, topic.id, inUse.title, inUse.minutes};
    }
    return tasks;
}

}  // namespace

Day planEnd(const Progress& progress, Day day) {
    const bool hasInterviewAhead = !progress.interviews.empty() && progress.interviews.back().date >= day;
    return hasInterviewAhead ? progress.interviews.back().date : day + horizonWithNoInterview;
}

std::vector<Pending> backlog(const Curriculum& curriculum, const Progress& progress, Day day) {
    const Estimates estimates(curriculum, progress);
    std::vector<Pending> pending;
    const auto add = [&](std::vector<Task> tasks, const Needed& needed, bool optional) {
        if (isSetAside(progress, needed.topic->id)) return;
        const bool isPinned = !optional && choiceOf(progress, needed.topic->id) == TopicChoice::Pinned;
        for (Task& task : tasks) {
            if (isFinished(progress, task.kind, task.subject)) continue;
            task.minutes = estimates.minutesFor(task);
            pending.push_back(
                whatIsLeft({std::move(task), needed.topic, needed.deadline, 0, optional, Day{}, isPinned}, progress));
        }
    };
    const std::vector<Needed> topics = withPinnedFirst(neededTopics(curriculum, progress, day),
                                                       pinnedTopics(curriculum, progress), planEnd(progress, day));
    for (const Needed& needed : topics)
        add(withSwaps(tasksOf(curriculum, *needed.topic), *needed.topic, progress), needed, false);
    for (const Needed& needed : topics) add(resourceTasks(*needed.topic, ResourceRole::Deeper), needed, true);
    pending = withGaps(std::move(pending), curriculum, progress, day);
    for (Pending& one : pending) one.isUrgent = one.isUrgent || progress.gaps.contains(one.task.key());
    return pending;
}

std::vector<Task> droppedWork(const Curriculum& curriculum, const Progress& progress, Day day) {
    std::vector<Task> tasks;
    for (const Needed& needed : neededTopics(curriculum, progress, day)) {
        if (choiceOf(progress, needed.topic->id) != TopicChoice::Dropped) continue;
        for (const Task& task : withSwaps(tasksOf(curriculum, *needed.topic), *needed.topic, progress))
            if (!isFinished(progress, task.kind, task.subject) && !progress.gaps.contains(task.key()))
                tasks.push_back(task);
    }
    return tasks;
}

}  // namespace ridgepoint
