#pragma once

#include "app/cli/command.h"

namespace ridgepoint::cli {

// In the order of --help. A command comes after the one that groups it.
[[nodiscard]] Commands allCommands();

// Each is in the file of its name.
[[nodiscard]] Commands backendCommands();
[[nodiscard]] Commands calcCommands();
[[nodiscard]] Commands cardCommands();
[[nodiscard]] Commands cardFileCommands();
[[nodiscard]] Commands cardReviewCommands();
[[nodiscard]] Commands chainCommands();
[[nodiscard]] Commands companyCommands();
[[nodiscard]] Commands contentCommands();
[[nodiscard]] Commands dataCommands();
[[nodiscard]] Commands dayCommands();
[[nodiscard]] Commands doctorCommands();
[[nodiscard]] Commands drillCommands();
[[nodiscard]] Commands interviewCommands();
[[nodiscard]] Commands labCommands();
[[nodiscard]] Commands labHistoryCommands();
[[nodiscard]] Commands labRunCommands();
[[nodiscard]] Commands mockCommands();
[[nodiscard]] Commands placementCommands();
[[nodiscard]] Commands planCommands();
[[nodiscard]] Commands profileCommands();
[[nodiscard]] Commands questionCommands();
[[nodiscard]] Commands readingCommands();
[[nodiscard]] Commands readyCommands();
[[nodiscard]] Commands referenceCommands();
[[nodiscard]] Commands shellCommands();
[[nodiscard]] Commands statsCommands();
[[nodiscard]] Commands storyCommands();
[[nodiscard]] Commands topicCommands();

}  // namespace ridgepoint::cli
