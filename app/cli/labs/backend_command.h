#pragma once

#include "app/cli/command.h"

namespace ridgepoint::cli {

[[nodiscard]] Commands backendCommands();

// That of --backend, or else the chosen one.
[[nodiscard]] std::string backendOf(const Call& call);
// Notes each stage of a run on a GPU, which may wait long. The simulator is quick, and gets none.
[[nodiscard]] std::function<void(const std::string&)> stageNotes(const Call& call, std::string_view backend);

}  // namespace ridgepoint::cli
