#pragma once

#include "app/cli/command.h"
#include "app/study/labs/lab_diagnosis.h"

namespace ridgepoint::cli {

// The causes to choose from; only those that were named say whether they are right, and why.
[[nodiscard]] Reply causesReply(const labs::Lab& lab, const LabDiagnosis& diagnosis, const Console& console);

// `lab diagnose`.
[[nodiscard]] Reply diagnoseLab(const Call& call);

}  // namespace ridgepoint::cli
