#pragma once

#include "app/study/study.h"

namespace ridgepoint {

// Looks harder than opening does, and throws DamagedStore if it finds damage.
void checkStore(const StudySetup& setup);

}  // namespace ridgepoint
