#pragma once

#include "app/store/connection.h"
#include "app/store/store.h"

namespace ridgepoint {

// Checks that the store is there, is ours and is not from a later version. It changes nothing.
[[nodiscard]] std::unique_ptr<SQLite::Database> openAsItIs(const std::filesystem::path& file, StoreCheck check);
// As openAsItIs, with the slower isSound. For backups, and for finding the cause of a failure.
[[nodiscard]] std::unique_ptr<SQLite::Database> openIfSound(const std::filesystem::path& file);
// As Store's constructor.
[[nodiscard]] std::unique_ptr<SQLite::Database> openForUse(const std::filesystem::path& file, StoreCheck check,
                                                           const std::function<void()>& beforeMigration);

}  // namespace ridgepoint
