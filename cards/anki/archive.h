#pragma once

#include "base/error.h"

#include <filesystem>
#include <string>

// The zip around an Anki collection.
namespace ridgepoint::cards {

struct Unpacked {
    int version = 1;
    std::string collection;  // the bytes of a SQLite file
};

[[nodiscard]] Error damagedPackage(std::string_view cause);

// Media are never unpacked, and no name in the archive is used as a path.
[[nodiscard]] Unpacked unpack(const std::filesystem::path& package);
// A package of version 1, which every Anki reads.
[[nodiscard]] std::string pack(const std::string& collection);

}  // namespace ridgepoint::cards
