#pragma once

#include <cstdint>
#include <filesystem>

namespace ridgepoint {

// Roughly the room that all in a folder takes: nothing counts for less than a block. Files may come and go meanwhile.
[[nodiscard]] std::uintmax_t bytesUnder(const std::filesystem::path& folder);

}  // namespace ridgepoint
