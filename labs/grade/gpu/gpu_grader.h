#pragma once

#include "labs/grade/grader.h"
#include "labs/runner/remote/backend.h"

namespace ridgepoint::labs {

// As gradeSource, for only the simulator sees races and counts the goals. With another backend, what is correct there
// then runs every case on the GPU, and is checked and timed at the lab's timed sizes. It must not be a host lab.
[[nodiscard]] Grade gradeOn(const Backend& backend, const Lab& lab, const std::string& source, const Facts& facts,
                            const RunnerClient& runner, const std::filesystem::path& cache);

}  // namespace ridgepoint::labs
