#pragma once

#include "app/study/study.h"
#include "labs/runner/remote/backend.h"

namespace ridgepoint {

// The simulator, until the user chooses another.
[[nodiscard]] labs::Backend chosenBackend(Study& study);
// Records an action, unless that is the choice already. It does not try the backend.
labs::Backend chooseBackend(Study& study, std::string_view text);
// The last of that kind to be chosen, so that a host need not be typed again.
[[nodiscard]] std::optional<labs::Backend> lastBackend(Study& study, labs::Backend::Kind kind);

}  // namespace ridgepoint
