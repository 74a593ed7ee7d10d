#pragma once

#include "app/cli/command.h"

namespace ridgepoint::cli {

// ridgepoint(1), in roff.
[[nodiscard]] std::string manPage(const Commands& commands);

}  // namespace ridgepoint::cli
