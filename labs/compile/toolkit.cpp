#include "labs/compile/toolkit.h"

#include "base/child_process.h"
#include "base/error.h"
#include "base/folders.h"
#include "base/is_there.h"
#include "base/text.h"

namespace ridgepoint::labs {
namespace {

namespace fs = std::filesystem;

struct Candidate {
    fs::path root;
    std::string foundBy;
};

std::vector<Candidate> candidates() {
    if (const auto root = environmentValue("RIDGEPOINT_CUDA")) return {{*root, "RIDGEPOINT_CUDA"}};
    std::vector<Candidate> all;
    for (const char* variable : {"CUDA_HOME", "CUDA_PATH"})
        if (const auto root = environmentValue(variable)) all.push_back({*root, variable});
    if (const auto nvcc = findOnPath("nvcc"))
        all.push_back({fs::canonical(*nvcc).parent_path().parent_path(), "nvcc on PATH"});
    all.push_back({"/usr/local/cuda", "the usual place"});
    if (environmentValue("HOME") || environmentValue("XDG_CACHE_HOME"))
        all.push_back({cachedToolkitFolder(), "the cache"});
    return all;
}

// The file's name carries the major version.
std::optional<fs::path> nvrtcUnder(const fs::path& root) {
    for (const char* folder : {"lib64", "lib", "lib/x86_64-linux-gnu", "lib/aarch64-linux-gnu"})
        if (const fs::path library = root / folder / "libnvrtc.so.13"; isThere(library)) return library;
    return std::nullopt;
}

std::optional<std::string> lackOf(const fs::path& root) {
    if (!isThere(root)) return "does not exist";
    if (!nvrtcUnder(root)) return "has no NVRTC 13";
    for (const char* header : {"include/cuda_fp16.h", "include/crt/mma.h", "include/cccl/cuda/std/type_traits"})
        if (!isThere(root / header)) return fmt::format("has no {}", header);
    return std::nullopt;
}

}  // namespace

std::string ToolkitSearch::advice() const {
    const char* next = environmentValue("RIDGEPOINT_CUDA")
                           ? "Point RIDGEPOINT_CUDA at a CUDA 13 toolkit, or unset it."
                           : "Fetch it with \"ridgepoint install-cuda\", or install CUDA 13 and set CUDA_HOME.";
    return fmt::format("Labs need NVIDIA's compiler NVRTC 13 with its headers, and none was found: {}. {}",
                       joined(passedOver, "; "), next);
}

fs::path cachedToolkitFolder() { return fs::absolute(cacheFolder()) / "cuda"; }

bool holdsToolkit(const fs::path& root) { return !lackOf(root); }

ToolkitSearch findToolkit() {
    ToolkitSearch search;
    for (const auto& [root, foundBy] : candidates()) {
        if (const fs::path program = root / "bin" / "nvdisasm"; !search.disassembler && isThere(program))
            search.disassembler = program;
        if (search.toolkit) continue;
        if (const auto lack = lackOf(root))
            search.passedOver.push_back(fmt::format("{} ({}) {}", root.string(), foundBy, *lack));
        else
            search.toolkit = {*nvrtcUnder(root), {root / "include", root / "include" / "cccl"}, foundBy};
    }
    if (!search.disassembler) search.disassembler = findOnPath("nvdisasm");
    return search;
}

}  // namespace ridgepoint::labs
