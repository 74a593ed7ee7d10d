#pragma once

#include "app/cli/command.h"
#include "labs/grade/profile.h"

// The options that `lab run` and `profile` share.
namespace ridgepoint::cli {

inline const Parameter backendParameter{
    "--backend", "sim, gpu, ssh://HOST or launch:COMMAND; by default the chosen one", Parameter::Use::Optional};
inline const Parameter ptxParameter{"--ptx", "show the PTX, with each instruction's source line", Parameter::Use::Flag};
inline const Parameter sassParameter{"--sass", "show the SASS likewise", Parameter::Use::Flag};

// That of --backend, or else the chosen one.
[[nodiscard]] std::string backendOf(const Call& call);
// Notes each stage of a run on a GPU, which may wait long. The simulator is quick, and gets none.
[[nodiscard]] std::function<void(const std::string&)> stageNotes(const Call& call, std::string_view backend);
// Adds what --ptx and --sass ask for.
void addListings(const Call& call, const labs::CompiledProgram& program, Reply& reply);

}  // namespace ridgepoint::cli
