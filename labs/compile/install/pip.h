#pragma once

#include "base/child_process.h"

// Python's installer, which fetches both Triton and NVIDIA's compiler. Folders are given by their whole paths.
namespace ridgepoint::labs {

// The Python that an environment is made from. Throws a "missing" error if there is none.
[[nodiscard]] std::filesystem::path systemPython();

// With a pip of its own, which the system's Python may lack. Throws a "missing" error, and Cancelled.
void makePythonEnvironment(const std::filesystem::path& folder, const std::stop_token& stop);

// Installs wheels, and nothing that they depend on. Returns why pip could not, if so. Throws Cancelled.
[[nodiscard]] std::optional<std::string> pipInstall(const std::filesystem::path& environment,
                                                    const std::vector<std::string>& arguments,
                                                    const std::stop_token& stop);

// What Python gave as the cause, in one line.
[[nodiscard]] std::string pythonFailure(const ChildResult& result);

}  // namespace ridgepoint::labs
