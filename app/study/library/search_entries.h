#pragma once

#include "app/study/study.h"
#include "curriculum/search/search_index.h"

namespace ridgepoint {

// All that the search covers, but for the user's own cards. A lab's hints and solution are left out.
[[nodiscard]] std::vector<SearchEntry> searchEntries(Study& study);

}  // namespace ridgepoint
