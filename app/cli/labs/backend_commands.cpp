#include "app/cli/command_groups.h"
#include "app/study/labs/backend_choice.h"

namespace ridgepoint::cli {
namespace {

Reply showOrChoose(const Call& call) {
    const labs::Backend backend = call.arguments.has("BACKEND")
                                      ? chooseBackend(call.study, call.arguments.text("BACKEND"))
                                      : chosenBackend(call.study);
    const std::string_view next = backend.isSimulator()
                                      ? "For a real GPU: ridgepoint backend gpu, ssh://HOST or \"launch:srun --gpus=1\""
                                      : "To try it: ridgepoint doctor backend";
    return {{{"backend", backend.text}, {"place", backend.place()}},
            fmt::format("{}\nLabs and profiles run on {}, unless --backend names another.\n{}\n",
                        call.console.paint(Tone::Strong, backend.text), backend.place(), next)};
}

}  // namespace

Commands backendCommands() {
    return {{"backend",
             "Show or choose where kernels run",
             {{"BACKEND", "sim, gpu, ssh://[USER@]HOST[:PORT] or launch:COMMAND", Parameter::Use::Optional}},
             showOrChoose}};
}

}  // namespace ridgepoint::cli
