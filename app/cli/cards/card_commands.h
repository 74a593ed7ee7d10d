#pragma once

#include "app/cli/command.h"

namespace ridgepoint::cli {

// The first holds the group "cards", which the others add to.
[[nodiscard]] Commands cardCommands();
[[nodiscard]] Commands cardFileCommands();
[[nodiscard]] Commands cardReviewCommands();

// False if the user stopped before rating it.
bool practiseOwnCard(const Call& call, const std::string& id);

// A user's text with its own lines and spaces, set in from the margin. It ends with a line break.
[[nodiscard]] std::string indented(const std::string& text);

}  // namespace ridgepoint::cli
