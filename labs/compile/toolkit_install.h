#pragma once

#include "labs/compile/toolkit.h"

#include <array>
#include <functional>
#include <stop_token>

namespace ridgepoint::labs {

// CUDA 13.0, which the records of an H100 in the tests were made with.
inline constexpr std::array compilerWheels{"nvidia-cuda-nvrtc==13.0.88", "nvidia-cuda-runtime==13.0.96",
                                           "nvidia-cuda-crt==13.0.88", "nvidia-cuda-cccl==13.0.85"};
constexpr const char* disassemblerWheel = "nvidia-cuda-nvdisasm==13.2.86";

// Fetches NVIDIA's pinned wheels into the cache, for whichever of NVRTC and nvdisasm findToolkit() lacks, and returns
// what that finds afterwards. Only the SASS view needs nvdisasm, so a failure to fetch it is no error, and is not tried
// again for a day. `progress` may be empty. Throws a "missing" error, and Cancelled.
ToolkitSearch installToolkit(const std::function<void(const std::string&)>& progress, const std::stop_token& stop = {});

// The same into any folder, for whichever `found` lacks. However it ends, each of the two is whole there or absent.
void fetchToolkit(const std::filesystem::path& folder, const ToolkitSearch& found,
                  const std::function<void(const std::string&)>& progress, const std::stop_token& stop = {});

}  // namespace ridgepoint::labs
