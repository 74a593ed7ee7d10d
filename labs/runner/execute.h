#pragma once

#include "labs/runner/job.h"

// What ridgepoint-runner does without a GPU. Each chooses by the language; only CUDA's can run in another program.
namespace ridgepoint::labs {

[[nodiscard]] CompiledProgram compileHere(const Source& source);
[[nodiscard]] Report simulateHere(const Job& job);

}  // namespace ridgepoint::labs
