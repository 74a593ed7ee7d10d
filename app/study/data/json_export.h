#pragma once

#include "app/study/study.h"

namespace ridgepoint {

// All that the store holds, undone actions too, and the user's files, as docs/data.md describes it. For any thread.
[[nodiscard]] std::string allDataAsJson(const StudySetup& setup);
// Returns the file written, which for a folder is one in it.
std::filesystem::path exportAllData(const StudySetup& setup, const std::filesystem::path& file);

}  // namespace ridgepoint
