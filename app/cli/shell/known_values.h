#pragma once

#include "app/cli/shell/completion.h"

namespace ridgepoint::cli {

// The ids in the content that a parameter takes, if any. A company among `earlierWords` narrows the tracks to its own.
[[nodiscard]] std::vector<Candidate> knownValues(const Command& command, const Parameter& parameter,
                                                 const std::vector<std::string>& earlierWords, Study& study);

}  // namespace ridgepoint::cli
