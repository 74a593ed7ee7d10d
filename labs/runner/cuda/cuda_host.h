#pragma once

#include "labs/runner/device.h"

namespace ridgepoint::labs {

// PTX that the compiler made and that cannot be read is not the user's doing, so that is a "missing" error.
[[nodiscard]] sim::Module parsedPtx(const CompiledProgram& program);

// Launches the program's kernel; or interprets its `solve` as one thread, and turns its runtime calls into steps of the
// device. The calls are those that data/cuda/ridgepoint/prelude.cuh declares.
void runCudaCall(Device& device, LoadedCode& code, const Call& call);

}  // namespace ridgepoint::labs
