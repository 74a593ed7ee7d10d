#include "app/study/plan/pinned_list.h"

#include "app/study/cards/own_notes.h"
#include "app/study/interviews/company_edits.h"
#include "app/study/plan/forecast.h"
#include "app/study/plan/placement_record.h"
#include "app/study/plan/plan_inputs.h"
#include "app/study/plan/plan_news.h"
#include "app/study/plan/topic_choices.h"
#include "app/study/written.h"
#include "curriculum/deck.h"
#include "curriculum/planning/planner.h"
#include "curriculum/planning/work.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace ridgepoint {
namespace {

using nlohmann::json;

constexpr int furthestBack = 120;  // days, in which the list before is looked for

struct Pin {
    std::vector<Task> tasks;
    std::vector<std::string> news{};
    std::string basis{};  // a PlanBasis, which only the next list reads
};

std::string encoded(const Pin& pin) {
    json list = json::array();
    for (const Task& task : pin.tasks)
        list.push_back({{"kind", kindName(task.kind)},
                        {"subject", task.subject},
                        {"topic", task.topic},
                        {"title", task.title},
                        {"minutes", task.minutes},
                        {"part", task.part},
                        {"last_part", task.isLastPart},
                        {"cards", task.cards}});
    return bodyOf(json{{"tasks", list}, {"news", pin.news}, {"basis", pin.basis}});
}

// An earlier version kept only the array of tasks.
Pin decoded(const std::string& text) {
    const json kept = json::parse(text);
    Pin pin = kept.is_object() ? Pin{{}, kept.at("news"), kept.at("basis")} : Pin{};
    for (const json& task : kept.is_object() ? kept.at("tasks") : kept)
        pin.tasks.push_back({taskKindNamed(task.at("kind").get<std::string>()), task.at("subject"), task.at("topic"),
                             task.at("title"), task.at("minutes"), task.at("part"), task.at("last_part"),
                             task.at("cards")});
    return pin;
}

PinKey pinKey(Study& study, Day day) {
    const Log& log = study.log();
    const auto lastAction = [](const auto& entries) { return entries.empty() ? 0 : entries.back().action; };
    return {day,
            std::max({lastAction(log.interviewChanges), lastAction(log.hoursChanges),
                      study.store().lastDocumentAction(companyKind), study.store().lastDocumentAction(topicChoiceKind),
                      study.store().lastDocumentAction(cardsAddedKind),
                      study.store().lastDocumentAction(interviewDetailKind),
                      study.store().lastDocumentAction(todayChangeKind)})};
}

TaskState stateOf(Study& study, const Task& task, Day day) {
    const Progress& progress = study.progress();
    const auto isSeen = [&](const std::string& card) { return isReviewed(progress, card, day); };
    if (isFinished(progress, task.kind, task.subject)) return TaskState::Done;
    if (task.kind == TaskKind::Lab && progress.lab(task.subject).lastPassed == day) return TaskState::Done;
    if (task.kind == TaskKind::Review && std::ranges::all_of(task.cards, isSeen)) return TaskState::Done;

    TaskState state = TaskState::Open;
    const std::string key = task.key();
    for (const auto& mark : study.log().taskMarks) {
        if (mark.task != key) continue;
        if (!mark.skipped && mark.part == task.part) return TaskState::Done;
        if (mark.skipped && mark.when.studyDay == day) state = TaskState::Skipped;
    }
    return state;
}

std::vector<std::string> newsSinceLastList(Study& study, const Plan& plan) {
    const Day today = plan.days.front().date;
    for (Day day = today; day >= today - Days(furthestBack); day -= Days(1)) {
        const auto list = study.store().latestPinnedList(day);
        if (!list) continue;
        const std::string basis = decoded(*list).basis;
        return basis.empty() ? std::vector<std::string>{} : planNews(study, basisFromText(basis), plan);
    }
    return {};
}

// What was done or skipped on an earlier list of the same day stays on the new one.
Pin freshList(Study& study, PinKey key) {
    PlanStart start = emptyStart(study, key.day);
    const bool keepsOpen = openTasksAfter(study.store(), key.lastSettingsAction) == OpenTasks::Kept;
    const std::set<std::string> placedOut = readPlacement(study.store()).skippedReading();
    std::vector<Task> skipped;
    for (const Task& task : decoded(study.store().latestPinnedList(key.day).value_or("[]")).tasks) {
        if (placedOut.contains(task.key())) continue;  // it took none of today's minutes
        const TaskState state = stateOf(study, task, key.day);
        const bool staysOpen = state == TaskState::Open && keepsOpen;
        if (state == TaskState::Done || staysOpen) start.kept.push_back(task);
        if (staysOpen) start.open.push_back(task);
        if (state != TaskState::Skipped) continue;
        start.skipped.insert(task.key());
        skipped.push_back(task);
    }
    const Plan plan = makePlan(study.curriculum(), study.progress(), start);
    Pin pin{plan.days.front().tasks, newsSinceLastList(study, plan), basisText(basisOf(study, plan))};
    pin.tasks.insert(pin.tasks.end(), skipped.begin(), skipped.end());
    return pin;
}

Pin pinOf(Study& study, Day day) {
    const PinKey key = pinKey(study, day);
    if (const auto list = study.store().pinnedList(key)) return decoded(*list);
    Pin pin = freshList(study, key);
    try {
        study.store().pinList(key, encoded(pin));
    } catch (const Error&) {
        return pin;  // a store that cannot be written can still be read, and the list is the same each time
    }
    const auto pinned = study.store().pinnedList(key);  // another program may have pinned first, or restored since
    return pinned ? decoded(*pinned) : pin;
}

}  // namespace

std::vector<std::string> pinnedNews(Study& study) { return pinOf(study, study.studyDay()).news; }

bool isReviewed(const Progress& progress, const std::string& card, Day day) {
    const CardState* state = progress.card(card);
    return state != nullptr && state->lastDay == day && (isAnsweredOnceADay(card) || state->lastPassed());
}

std::vector<TodayTask> pinnedList(Study& study) {
    const Day day = study.studyDay();
    const Curriculum& curriculum = study.curriculum();
    // A card that has left the content since the morning could never be reviewed.
    const auto isGone = [&, own = ownNotes(study)](const std::string& key) {
        const Evidence card = cardWithKey(key);
        return card.kind == EvidenceKind::Own ? !own.isInUse(card.id) : !curriculum.titleOf(card);
    };
    std::vector<TodayTask> list;
    for (Task& task : pinOf(study, day).tasks) {
        std::erase_if(task.cards, isGone);
        list.push_back({task, stateOf(study, task, day)});
    }
    return list;
}

}  // namespace ridgepoint
