#include "app/study/labs/install.h"

#include "base/error.h"
#include "labs/compile/toolkit_install.h"
#include "labs/compile/triton/environment.h"

namespace ridgepoint {

std::filesystem::path installTriton(const std::function<void(const std::string&)>& progress,
                                    const std::stop_token& stop) {
    const labs::TritonEnvironment environment;
    environment.install(progress, stop);
    return environment.folder();
}

std::filesystem::path installCuda(const std::function<void(const std::string&)>& progress,
                                  const std::stop_token& stop) {
    const labs::ToolkitSearch found = labs::installToolkit(progress, stop);
    if (!found.toolkit) throw missing("{}", found.advice());
    return found.toolkit->nvrtc;
}

}  // namespace ridgepoint
