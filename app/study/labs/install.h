#pragma once

#include <filesystem>
#include <functional>
#include <stop_token>
#include <string>

namespace ridgepoint {

// Long, for any thread; at once if it is there. The first run of a Triton lab does this by itself: call it to be
// ready before going offline. Returns the folder. Throws a "missing" error, and Cancelled.
std::filesystem::path installTriton(const std::function<void(const std::string&)>& progress,
                                    const std::stop_token& stop = {});

// The same for the CUDA compiler, NVRTC, which no lab fetches unasked. Returns the library.
std::filesystem::path installCuda(const std::function<void(const std::string&)>& progress,
                                  const std::stop_token& stop = {});
// Not where RIDGEPOINT_CUDA names the only place to look in.
[[nodiscard]] bool canInstallCuda();

}  // namespace ridgepoint
