#pragma once

#include "app/study/study.h"
#include "curriculum/task.h"

// The user's word over the planner's. Each change is one undoable action, and returns a sentence on what it did.
namespace ridgepoint {

// What could be read in place of a resource that the plan would set. Empty for any other.
[[nodiscard]] std::vector<const Resource*> swapsFor(Study& study, std::string_view resource);
// With no `other` named, for the first of swapsFor. Swapping the alternative brings the first back.
std::string swapResource(Study& study, std::string_view resource, std::string_view other = {});

// Shortens today to what was done and `minutes` more, such as "20". The rest moves to later days.
std::string onlyHave(Study& study, std::string_view minutes);
// Keeps today's list, and adds the work that is next: half an hour of it unless `minutes` says otherwise.
std::string giveMore(Study& study, std::string_view minutes = {});

}  // namespace ridgepoint
