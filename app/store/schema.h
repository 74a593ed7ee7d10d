#pragma once

#include "app/store/connection.h"

namespace ridgepoint {

// Where a database stands to this program's tables.
enum class Schema { Empty, Foreign, Earlier, Current, Later };

[[nodiscard]] Schema schemaOf(SQLite::Database& database);
// From an empty database or an earlier schema to the current one, in one transaction.
void migrate(SQLite::Database& database);
// Reads all of the file.
[[nodiscard]] bool isWhole(SQLite::Database& database);
// Also finds what SQLite's own check cannot: a changed column, a row with no action, a date or JSON that is none.
[[nodiscard]] bool isSound(SQLite::Database& database);

}  // namespace ridgepoint
