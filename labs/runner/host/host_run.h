#pragma once

#include "labs/runner/job.h"

namespace ridgepoint::labs {

// Runs the job's executable once for each call's test. Only for a runner.
[[nodiscard]] Report runHostTests(const Job& job);

}  // namespace ridgepoint::labs
