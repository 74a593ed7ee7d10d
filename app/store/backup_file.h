#pragma once

#include "app/store/backup_folder.h"
#include "app/store/log.h"
#include "app/store/user_files.h"

namespace ridgepoint {

// A backup is one SQLite file: the store, with the user's files and checksums in two more tables.
// A plain copy of a store serves as one too.

struct Backup {
    std::filesystem::path file;
    std::optional<Moment> made;  // empty for a plain copy
    std::int64_t reviews = 0;
    std::int64_t labRuns = 0;
    std::int64_t files = 0;
    std::vector<std::string> leftOut{};  // known only as it is made
};

// Of the store as it is at one instant, whoever is writing. It replaces `file` only once it has passed checkBackup.
Backup writeBackup(const std::filesystem::path& store, const std::filesystem::path& file, Moment now);
// Reads all of it. Throws a bad-input error that says what is wrong with it.
[[nodiscard]] Backup checkBackup(const std::filesystem::path& file);
// Of a checked backup: makes the empty file `store` its store, at the current version, and returns its files.
[[nodiscard]] std::vector<UserFile> unpackBackup(const std::filesystem::path& file, const std::filesystem::path& store);

}  // namespace ridgepoint
