#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace ridgepoint::labs {

struct Toolkit {
    std::filesystem::path nvrtc;  // the library
    std::vector<std::filesystem::path> includeFolders;
    std::string foundBy;  // "CUDA_HOME", "nvcc on PATH"
};

struct ToolkitSearch {
    std::optional<Toolkit> toolkit;
    std::vector<std::string> passedOver;  // "/opt/cuda (CUDA_HOME) has no NVRTC 13"
    std::optional<std::filesystem::path> disassembler;

    // Why there is no toolkit, and what to do.
    [[nodiscard]] std::string advice() const;
};

// RIDGEPOINT_CUDA alone if it is set; else CUDA_HOME, CUDA_PATH, beside nvcc, /usr/local/cuda and the cache.
// It only looks at files, so it is quick.
[[nodiscard]] ToolkitSearch findToolkit();

// Where installToolkit puts what it fetches.
[[nodiscard]] std::filesystem::path cachedToolkitFolder();
// Whether the folder has NVRTC and its headers.
[[nodiscard]] bool holdsToolkit(const std::filesystem::path& root);

}  // namespace ridgepoint::labs
