#pragma once

#include "app/cli/command.h"
#include "app/study/labs/labs.h"

namespace ridgepoint::cli {

inline const Parameter labParameter{"ID", "from \"lab list\""};

// Asks for the first prediction that is not made yet. Empty if there is none.
[[nodiscard]] std::string predictionText(const std::vector<PredictionState>& predictions, const std::string& lab);
// Where the working copy is, and any text that it has just replaced; and how to run it.
[[nodiscard]] std::string editText(const Workbench& bench);

}  // namespace ridgepoint::cli
