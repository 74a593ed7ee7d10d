#pragma once

#include "curriculum/curriculum.h"
#include "curriculum/progress.h"
#include "curriculum/task.h"

// The tasks that a topic asks for, and what doing them changes.
namespace ridgepoint {

// The lesson, the resources to start with, then the drills, labs and questions, easiest first.
[[nodiscard]] std::vector<Task> tasksOf(const Curriculum& curriculum, const Topic& topic);
[[nodiscard]] std::vector<Task> resourceTasks(const Topic& topic, ResourceRole role);
// The starting resource, or the alternative that the user swapped it for.
[[nodiscard]] const Resource& resourceInUse(const Topic& topic, const Resource& starting, const Progress& progress);

// Marked as done; or a drill once answered right, a question once answered, a lab once passed unaided.
[[nodiscard]] bool isFinished(const Progress& progress, TaskKind kind, const std::string& subject);
// The same for a drill or question whose key and card are at hand.
[[nodiscard]] bool isCardTaskFinished(const Progress& progress, const std::string& key, const CardState* card);

// A question or a chain is answered once in a day, and any other card until it is passed.
[[nodiscard]] bool isAnsweredOnceADay(std::string_view card);

// As if the task were marked as done on `day`, and a lab passed. No card is answered.
void assumeWorked(const Curriculum& curriculum, const Task& task, Day day, Progress& progress);

}  // namespace ridgepoint
