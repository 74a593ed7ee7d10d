#pragma once

#include "app/store/connection.h"

#include <cstdint>
#include <vector>

namespace ridgepoint {

// The store's tables, whatever its version. Those that a backup adds are not among them.
[[nodiscard]] std::vector<std::string> tableNames(SQLite::Database& database);
[[nodiscard]] std::vector<std::string> columnsOf(SQLite::Database& database, const std::string& table);
[[nodiscard]] bool holdsJson(std::string_view column);
// Of every value in them. Backups hold it, so the way that it is computed must never change.
[[nodiscard]] std::int64_t checksumOfTables(SQLite::Database& database);

}  // namespace ridgepoint
