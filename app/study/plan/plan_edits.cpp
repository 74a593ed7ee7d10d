#include "app/study/plan/plan_edits.h"

#include "app/study/library/library.h"
#include "app/study/plan/plan_inputs.h"
#include "app/study/plan/today.h"
#include "app/study/plan/typed_settings.h"
#include "curriculum/planning/work.h"

#include <algorithm>

namespace ridgepoint {
namespace {

constexpr int usualMore = 30;  // minutes

// A starting resource, and what stands for it in the plan.
struct Slot {
    const Topic* topic = nullptr;
    const Resource* starting = nullptr;
    const Resource* current = nullptr;
};

std::optional<Slot> slotOf(Study& study, const Resource& resource) {
    for (const Topic& topic : study.curriculum().topics)
        for (const Resource& starting : topic.resources)
            if (starting.role == ResourceRole::Start && &resourceInUse(topic, starting, study.progress()) == &resource)
                return Slot{&topic, &starting, &resource};
    return std::nullopt;
}

void setToday(Study& study, const std::string& summary, int minutes, OpenTasks open) {
    const std::string date = isoDate(study.studyDay());
    study.record(summary, [&](Action& action) {
        action.add(HoursChange{date, std::min(minutes, mostDailyMinutes)});
        action.add(todayChangeDocument(open));
    });
}

int listedMinutes(const Today& day) { return day.minutesIn(TaskState::Done) + day.minutesIn(TaskState::Open); }

}  // namespace

std::vector<const Resource*> swapsFor(Study& study, std::string_view resource) {
    const std::optional<Slot> slot = slotOf(study, findResource(study, resource));
    if (!slot) return {};
    std::vector<const Resource*> others;
    if (slot->current != slot->starting) others.push_back(slot->starting);
    for (const Resource& other : slot->topic->resources)
        if (other.role == ResourceRole::Alternative && !slotOf(study, other)) others.push_back(&other);
    return others;
}

std::string swapResource(Study& study, std::string_view resource, std::string_view other) {
    const Resource& current = findResource(study, resource);
    const std::optional<Slot> slot = slotOf(study, current);
    const std::vector<const Resource*> others = swapsFor(study, current.id);
    if (!slot)
        throw badInput("{} is not a resource that the plan sets. Name the one that it would replace.", current.id);
    if (others.empty()) throw badInput("{} has no alternative. Mark it as done to take it off the plan.", current.id);
    const Resource* next = other.empty() ? others.front() : &findResource(study, other);
    if (std::ranges::count(others, next) == 0)
        throw badInput("{} is no alternative to {}. Try {}.", next->id, current.id, others.front()->id);

    const auto isCurrent = [&](const TodayTask& listed) {
        return listed.task.key() == taskKey(TaskKind::Resource, current.id);
    };
    const bool isListed = std::ranges::any_of(today(study).tasks, isCurrent);
    const std::string summary = fmt::format("Swapped \"{}\" for \"{}\"", current.title, next->title);
    study.record(summary, [&](Action& action) {
        action.add(swapDocument(slot->starting->id, next->id));
        if (isListed) action.add(todayChangeDocument(OpenTasks::Replanned));
    });
    return fmt::format("{} ({}).", summary, durationText(next->minutes));
}

std::string onlyHave(Study& study, std::string_view minutes) {
    const int left = readMinutes(minutes);
    const std::string summary = fmt::format("Set {} for the rest of today", durationText(left));
    study.alone(
        [&] { setToday(study, summary, today(study).minutesIn(TaskState::Done) + left, OpenTasks::Replanned); });
    return summary + ".";
}

std::string giveMore(Study& study, std::string_view minutes) {
    const int more = minutes.empty() ? usualMore : readMinutes(minutes);
    const int added = study.alone([&] {
        const Today before = today(study);
        // An interview's day holds only a warm-up, however many hours are usual.
        const int least = study.progress().nextInterviewDay(before.date) == before.date ? 0 : before.budgetMinutes;
        setToday(study, fmt::format("Added {} to today", durationText(more)),
                 std::max(least, listedMinutes(before) + more), OpenTasks::Kept);
        return listedMinutes(today(study)) - listedMinutes(before);
    });
    return added > 0 ? fmt::format("Added {} to today's list.", durationText(added))
                     : "Nothing more is worth doing today. A sprint or a mock is there if you want one.";
}

}  // namespace ridgepoint
