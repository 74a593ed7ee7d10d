#pragma once

#include "app/cli/command.h"
#include "app/study/labs/lab_run.h"

namespace ridgepoint::cli {

// `notSaved` is why the run could not be recorded, if it could not.
[[nodiscard]] Reply labRunReply(const Call& call, const LabRunRequest& request, const labs::Grade& grade,
                                const RecordedRun& recorded, const std::string& notSaved = {});

}  // namespace ridgepoint::cli
