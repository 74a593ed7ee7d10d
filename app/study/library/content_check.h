#pragma once

#include "app/study/library/explainer_pages.h"

namespace ridgepoint {

struct ContentCheck {
    Content content;
    std::vector<ExplainerPage> explainers;
    std::vector<ContentError> problems;
};

// Reads the folders afresh, and finds all that is wrong in them. Long, for any thread.
[[nodiscard]] ContentCheck checkFolders(const std::vector<std::filesystem::path>& folders);

// "2 topics, 9 drills, 4 questions, 1 lab and 8 companies".
[[nodiscard]] std::string contentCounts(const Curriculum& all);

}  // namespace ridgepoint
