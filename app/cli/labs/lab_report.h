#pragma once

#include "app/cli/command.h"
#include "app/study/labs/lab_run.h"

namespace ridgepoint::cli {

[[nodiscard]] Reply labRunReply(const Call& call, const LabRunRequest& request, const labs::Grade& grade,
                                const RecordedRun& recorded);

}  // namespace ridgepoint::cli
