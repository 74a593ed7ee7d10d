#pragma once

#include "app/cli/command.h"

namespace ridgepoint::cli {

[[nodiscard]] Commands statsCommands();

}  // namespace ridgepoint::cli
