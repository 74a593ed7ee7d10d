#include "app/study/labs/install.h"

#include "labs/compile/triton/environment.h"

namespace ridgepoint {

std::filesystem::path installTriton(const std::function<void(const std::string&)>& progress,
                                    const std::stop_token& stop) {
    const labs::TritonEnvironment environment;
    environment.install(progress, stop);
    return environment.folder();
}

}  // namespace ridgepoint
