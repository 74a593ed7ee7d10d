#include "curriculum/planning/work.h"

#include "base/names.h"

#include <algorithm>

namespace ridgepoint {
namespace {

// Two tries, each with half a minute for the working.
int learningMinutes(const Drill& drill) { return wholeMinutes(2 * (drill.seconds + 30)); }

void assumePassed(const LabOutline& lab, Day day, Progress& progress) {
    LabProgress& state = progress.labs[lab.id];
    state.pass(day);
    for (const LabOutline::Goal& goal : lab.goals) state.goalsMet.insert(goal.id);
}

bool isMarkedDone(const Progress& progress, const std::string& key) {
    const auto marked = progress.tasks.find(key);
    return marked != progress.tasks.end() && marked->second.finished;
}

}  // namespace

std::vector<Task> resourceTasks(const Topic& topic, ResourceRole role) {
    std::vector<Task> tasks;
    for (const Resource& resource : topic.resources)
        if (resource.role == role)
            tasks.push_back({TaskKind::Resource, resource.id, topic.id, resource.title, resource.minutes});
    return tasks;
}

std::vector<Task> tasksOf(const Curriculum& curriculum, const Topic& topic) {
    std::vector<Task> tasks = resourceTasks(topic, ResourceRole::Start);
    tasks.insert(tasks.begin(), {TaskKind::Lesson, topic.id, topic.id, topic.title, topic.lessonMinutes});

    auto drills = ofTopic(curriculum.drills, topic);
    std::ranges::stable_sort(drills, {}, &Drill::seconds);
    for (const Drill* drill : drills)
        tasks.push_back({TaskKind::Drill, drill->id, topic.id, drill->title, learningMinutes(*drill)});

    auto labs = ofTopic(curriculum.labs, topic);
    std::ranges::stable_sort(labs, {}, &LabOutline::minutes);
    for (const LabOutline* lab : labs) tasks.push_back({TaskKind::Lab, lab->id, topic.id, lab->title, lab->minutes});

    auto questions = ofTopic(curriculum.questions, topic);
    std::ranges::stable_sort(questions, {}, &Question::difficulty);
    for (const Question* question : questions)
        tasks.push_back({TaskKind::Question, question->id, topic.id, question->title, question->minutes});
    return tasks;
}

const Resource& resourceInUse(const Topic& topic, const Resource& starting, const Progress& progress) {
    const auto swap = progress.swappedResources.find(starting.id);
    const Resource* other = swap != progress.swappedResources.end() ? findById(topic.resources, swap->second) : nullptr;
    return other != nullptr ? *other : starting;
}

bool isFinished(const Progress& progress, TaskKind kind, const std::string& subject) {
    const std::string key = taskKey(kind, subject);
    if (kind == TaskKind::Drill || kind == TaskKind::Question)
        return isCardTaskFinished(progress, key, progress.card(key));
    return !progress.gaps.contains(key) &&
           (isMarkedDone(progress, key) || (kind == TaskKind::Lab && progress.lab(subject).passedUnaided));
}

bool isCardTaskFinished(const Progress& progress, const std::string& key, const CardState* card) {
    const bool isAnswered = card != nullptr && (card->firstPassed || isAnsweredOnceADay(key));
    return !progress.gaps.contains(key) && (isAnswered || isMarkedDone(progress, key));
}

bool isAnsweredOnceADay(std::string_view card) { return card.starts_with("question:") || card.starts_with("chain:"); }

void assumeWorked(const Curriculum& curriculum, const Task& task, Day day, Progress& progress) {
    progress.tasks[task.key()].add(task.part, task.minutes, task.isLastPart);
    if (task.isLastPart) progress.gaps.erase(task.key());
    const LabOutline* lab = task.kind == TaskKind::Lab ? findById(curriculum.labs, task.subject) : nullptr;
    if (lab != nullptr && task.isLastPart) assumePassed(*lab, day, progress);
}

}  // namespace ridgepoint
