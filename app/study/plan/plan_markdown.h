#pragma once

#include "app/study/study.h"

namespace ridgepoint {

// The interviews, each day as a checklist with minutes, and what is left out and why.
[[nodiscard]] std::string planMarkdown(Study& study);

}  // namespace ridgepoint
