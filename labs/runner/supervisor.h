#pragma once

namespace ridgepoint::labs {

// The runner's exit status if it gave up its work because its parent, which keeps the limits, was suspended.
constexpr int parentWasSuspended = 75;

// Forks, and returns only in the child, which does the work. The parent does none, so nothing that the work does can
// hold it up. Once the child has ended, or SIGTERM has come, it kills all that descends from it, removes the scratch
// folder, and ends in the way that the child did. Call it before any thread is started.
void continueUnderSupervisor();

}  // namespace ridgepoint::labs
