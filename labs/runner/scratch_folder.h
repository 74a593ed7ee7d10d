#pragma once

#include <filesystem>

// The one folder, under TMPDIR, for all the files of a run. It is made only when it is asked for, as CUDA needs none.
namespace ridgepoint::labs {

// For the supervisor, before it forks and after the run: a worker that is killed cannot tidy up.
void nameScratchFolder();
void removeScratchFolder();

// Throws a "missing" error if it cannot be made. Making it also removes those of an hour ago and more, whose
// supervisors were themselves killed.
[[nodiscard]] std::filesystem::path scratchFolder();

}  // namespace ridgepoint::labs
