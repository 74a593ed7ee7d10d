#pragma once

#include "app/store/store.h"
#include "curriculum/progress.h"
#include "curriculum/task.h"

// How the planner's lesser inputs are kept.
namespace ridgepoint {

constexpr const char* interviewDetailKind = "interview-detail";
// Today's list is made again after an action with a document of this kind.
constexpr const char* todayChangeKind = "today-change";

// The dates of its rounds, and its GPU.
[[nodiscard]] Document detailDocument(const Interview& interview);
// With no day, the planner chooses again.
[[nodiscard]] Document moveDocument(const std::string& taskKey, std::optional<Day> day);
// Swapping a resource for itself ends the swap.
[[nodiscard]] Document swapDocument(const std::string& starting, const std::string& chosen);
[[nodiscard]] Document timeDocument(const Task& task, double minutesTaken);

enum class OpenTasks { Replanned, Kept };
[[nodiscard]] Document todayChangeDocument(OpenTasks open);
// What becomes of the open tasks of a list that is made again because of `action`.
[[nodiscard]] OpenTasks openTasksAfter(const Store& store, std::int64_t action);

// Adds them, and the user's habits, to a progress that was replayed from the log.
void readPlanInputs(const Store& store, const Log& log, Progress& progress);

}  // namespace ridgepoint
