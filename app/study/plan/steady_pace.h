#pragma once

#include "app/study/study.h"

// Studying with no interview named.
namespace ridgepoint {

// True until the user has named an interview or their hours. Either one is enough for a daily list.
[[nodiscard]] bool hasToldNothing(Study& study);
void beginWithoutInterview(Study& study, std::string_view hours);

}  // namespace ridgepoint
