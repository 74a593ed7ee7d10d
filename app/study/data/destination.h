#pragma once

#include "app/study/study.h"

namespace ridgepoint {

// The file that a user named, or `usualName` in it if they named a folder. Never the store itself.
[[nodiscard]] std::filesystem::path destination(const StudySetup& setup, const std::filesystem::path& named,
                                                const std::string& usualName);

}  // namespace ridgepoint
