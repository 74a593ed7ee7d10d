#pragma once

#include <filesystem>

namespace ridgepoint {

enum class OlderCopy {
    Replaced,
    Kept,  // as NAME.previous-2.EXT, or with the next free number
};

// Before a file is overwritten: copies its bytes to NAME.previous.EXT, and returns that path. Throws "Not saved".
std::filesystem::path keepPreviousCopy(const std::filesystem::path& file, OlderCopy older);

}  // namespace ridgepoint
