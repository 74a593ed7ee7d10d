#pragma once

#include "labs/gpu/gpu_info.h"

// The GPU is the first that the driver shows, so CUDA_VISIBLE_DEVICES chooses it. Nothing here makes a context.
namespace ridgepoint::gpu {

// Starts the driver. Throws a "missing" error for no driver, an old one, and a GPU that is absent or too old.
[[nodiscard]] int chosenDevice();
[[nodiscard]] int attributeOf(int device, int number);
[[nodiscard]] std::size_t l2BytesOf(int device);
[[nodiscard]] std::string busIdOf(int device);
[[nodiscard]] labs::GpuInfo infoOf(int device);

}  // namespace ridgepoint::gpu
