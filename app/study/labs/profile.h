#pragma once

#include "app/study/study.h"
#include "labs/grade/profile_file.h"

namespace ridgepoint {

// Quick. What `flags` leave empty is taken from the source's "// launch:" line; with no GPU named it is an H100.
// Hand the request to labs::profileFile, on any thread. A profile is never recorded.
[[nodiscard]] labs::ProfileRequest prepareProfile(Study& study, std::string source, labs::LaunchFlags flags = {},
                                                  std::string_view gpu = {}, std::string_view backend = "sim");

constexpr std::int64_t mostWarpInstructions = 100'000'000'000;  // that a request may allow

// Each buffer as INDEX.bin in the folder, which is made if need be.
void dumpBuffers(const std::vector<labs::Bytes>& buffers, const std::filesystem::path& folder);

// The GPUs that a kernel can be profiled for.
[[nodiscard]] std::vector<FactSheet> profileGpus(Study& study);

// The scratch lab's own file, made from an example when first asked for.
[[nodiscard]] std::filesystem::path scratchFile(Study& study);

}  // namespace ridgepoint
