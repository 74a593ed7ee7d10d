#include "app/study/plan/plan_inputs.h"

#include "app/study/plan/placement_record.h"
#include "base/text.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <unordered_set>

namespace ridgepoint {
namespace {

using nlohmann::json;

constexpr const char* moveKind = "task-move";
constexpr const char* swapKind = "resource-swap";
constexpr const char* timeKind = "task-time";

void readDetails(const Store& store, std::vector<Interview>& interviews) {
    for (const Document& document : store.documents(interviewDetailKind)) {
        const auto interview = std::ranges::find(interviews, parseNumber<int>(document.id).value_or(0), &Interview::id);
        if (interview == interviews.end()) continue;
        const json body = json::parse(document.body);
        interview->gpu = body.at("gpu");
        for (const auto& round : body.at("rounds").items())
            if (const auto date = parseDay(round.value().get<std::string>()); date && *date < interview->date)
                interview->roundDates[round.key()] = *date;
    }
}

// A lab's time is that between its runs up to the first pass, less the breaks, and one such gap before the first.
void timeLabs(const Log& log, Habits& habits) {
    constexpr double longestGap = 30;  // minutes
    constexpr int fewestGaps = 2;
    struct Sitting {
        std::int64_t lastRun = 0;
        double minutes = 0;
        int gaps = 0;
        bool isOver = false;
    };
    std::map<std::string, Sitting> labs;
    for (const auto& run : log.labRuns) {
        Sitting& lab = labs[run.lab];
        if (lab.isOver) continue;
        const double gap = static_cast<double>(run.when.unixSeconds - lab.lastRun) / 60;
        if (gap > 0 && gap <= longestGap) {
            lab.minutes += gap;
            ++lab.gaps;
        }
        lab.lastRun = run.when.unixSeconds;
        lab.isOver = run.passed;
        if (lab.isOver && lab.gaps >= fewestGaps)
            habits.minutesTaken[taskKey(TaskKind::Lab, run.lab)] = lab.minutes + lab.minutes / lab.gaps;
    }
}

// A task that was done in parts counts if any was timed: the others are taken to have gone the same way.
void timeMarkedTasks(const Store& store, Progress& progress) {
    std::map<std::string, std::pair<double, double>> timed;
    for (const Document& document : store.documents(timeKind)) {
        const json body = json::parse(document.body);
        auto& [planned, taken] = timed[body.at("task")];
        planned += body.at("planned").get<double>();
        taken += body.at("taken").get<double>();
    }
    for (const auto& [key, minutes] : timed)
        if (const auto task = progress.tasks.find(key); task != progress.tasks.end() && task->second.finished)
            progress.habits.minutesTaken[key] = task->second.minutes * minutes.second / std::max(1.0, minutes.first);
}

// The placement test asks before the lesson and keeps only what was right, so it says nothing of first tries.
void countFirstTries(const Log& log, const std::set<std::string>& placementProblems, Habits& habits) {
    constexpr std::size_t enoughTries = 200;
    std::unordered_set<std::string_view> tried;
    for (const auto& review : log.reviews) {
        const bool isProblem = review.card.starts_with("drill:") || review.card.starts_with("question:");
        if (!isProblem || !tried.insert(review.card).second || placementProblems.contains(review.problem)) continue;
        ++habits.firstTries;
        if (review.rating != static_cast<int>(Rating::Again)) ++habits.firstTriesPassed;
        if (tried.size() >= enoughTries) return;
    }
}

std::optional<Day> firstStudied(const Log& log) {
    std::vector<Day> days;
    if (!log.reviews.empty()) days.push_back(log.reviews.front().when.studyDay);
    if (!log.labRuns.empty()) days.push_back(log.labRuns.front().when.studyDay);
    const auto mark = std::ranges::find(log.taskMarks, false, &TaskMark::skipped);
    if (mark != log.taskMarks.end()) days.push_back(mark->when.studyDay);
    return days.empty() ? std::nullopt : std::optional(std::ranges::min(days));
}

}  // namespace

Document detailDocument(const Interview& interview) {
    json rounds = json::object();
    for (const auto& [round, date] : interview.roundDates) rounds[round] = isoDate(date);
    return {interviewDetailKind, std::to_string(interview.id), json{{"gpu", interview.gpu}, {"rounds", rounds}}.dump()};
}

Document moveDocument(const std::string& taskKey, std::optional<Day> day) {
    return {moveKind, taskKey, json{{"date", day ? isoDate(*day) : ""}}.dump(), !day};
}

Document swapDocument(const std::string& starting, const std::string& chosen) {
    return {swapKind, starting, json{{"for", chosen}}.dump(), starting == chosen};
}

Document timeDocument(const Task& task, double minutesTaken) {
    return {timeKind, task.id(), json{{"task", task.key()}, {"planned", task.minutes}, {"taken", minutesTaken}}.dump()};
}

Document todayChangeDocument(OpenTasks open) {
    return {todayChangeKind, "last", json{{"keeps_open", open == OpenTasks::Kept}}.dump()};
}

OpenTasks openTasksAfter(const Store& store, std::int64_t action) {
    for (const auto& change : store.documents(todayChangeKind))
        if (change.action == action && json::parse(change.body).value("keeps_open", false)) return OpenTasks::Kept;
    return OpenTasks::Replanned;
}

void readPlanInputs(const Store& store, const Log& log, Progress& progress) {
    readDetails(store, progress.interviews);
    for (const Document& move : store.documents(moveKind))
        if (const auto day = parseDay(json::parse(move.body).value("date", ""))) progress.movedTasks[move.id] = *day;
    for (const Document& swap : store.documents(swapKind))
        progress.swappedResources[swap.id] = json::parse(swap.body).at("for");
    timeLabs(log, progress.habits);
    timeMarkedTasks(store, progress);
    const PlacementRecord placement = readPlacement(store);
    for (const std::string& key : placement.skippedReading()) progress.tasks[key].finished = true;
    countFirstTries(log, placement.problemsAsked, progress.habits);
    progress.habits.firstStudied = firstStudied(log);
}

}  // namespace ridgepoint
