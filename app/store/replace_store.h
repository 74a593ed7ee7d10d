#pragma once

#include <filesystem>

namespace ridgepoint {

class DraftFile;

// False also where it cannot be told without changing the file, which opening does to one with a journal beside it.
[[nodiscard]] bool isKnownDamaged(const std::filesystem::path& store);

// Moves the store and its journal into `aside`, between other programs' writes. `successor`, if any, takes its place.
void replaceStore(const std::filesystem::path& storeOrLink, const std::filesystem::path& aside, DraftFile* successor);

}  // namespace ridgepoint
