#include "app/study/labs/install.h"

#include "base/folders.h"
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
    return labs::installToolkit(progress, stop).toolkit.value().nvrtc;
}

bool canInstallCuda() { return !environmentValue("RIDGEPOINT_CUDA"); }

}  // namespace ridgepoint
