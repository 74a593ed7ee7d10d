#pragma once

#include "app/cli/command.h"

namespace ridgepoint::labs {
struct FileProfile;
struct Lab;
}  // namespace ridgepoint::labs

namespace ridgepoint::cli {

// `lab times`.
[[nodiscard]] Commands timingCommands();

// A line for `lab start`; empty for a lab with no recorded times.
[[nodiscard]] std::string recordedTimesOffer(const Call& call, const labs::Lab& lab);
// For `lab solution`: the steps' titles and files.
[[nodiscard]] Reply withSteps(Reply reply, const labs::Lab& lab, const Console& console);
// `lab attempts`.
[[nodiscard]] Reply attemptsReply(const Call& call);

// For `profile`: what the GPU measured, or what --ncu imports.
void addGpuResults(const Call& call, const labs::FileProfile& profiled, Reply& reply);
// Empty if `profile` was given a kernel to run, and not only a file of Nsight Compute's.
[[nodiscard]] std::optional<Reply> importOnlyReply(const Call& call);

inline const Parameter ncuParameter{"--ncu", "a CSV from Nsight Compute, to show alone or beside FILE's counts",
                                    Parameter::Use::Optional};

}  // namespace ridgepoint::cli
