#pragma once

#include "app/cli/command.h"
#include "app/study/interviews/mock.h"

namespace ridgepoint::cli {

// Asks step after step at the prompt, until the mock is over or the user stops.
[[nodiscard]] Reply sitMock(const Call& call, Mock mock);

}  // namespace ridgepoint::cli
