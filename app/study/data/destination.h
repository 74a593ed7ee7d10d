#pragma once

#include "app/study/study.h"

namespace ridgepoint {

// Throws a bad-input error if writing `file` would destroy the store, its journal or a kept backup.
void checkMayOverwrite(const StudySetup& setup, const std::filesystem::path& file);

// For a copy of all the data: the file that a user named, or `usualName` in it if they named a folder.
[[nodiscard]] std::filesystem::path destination(const StudySetup& setup, const std::filesystem::path& named,
                                                const std::string& usualName);

}  // namespace ridgepoint
