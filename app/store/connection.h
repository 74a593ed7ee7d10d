#pragma once

#include <SQLiteCpp/Database.h>

#include <filesystem>
#include <functional>
#include <memory>

namespace ridgepoint {

// To a file that is there already. One that cannot be written is opened for reading.
[[nodiscard]] std::unique_ptr<SQLite::Database> connect(const std::filesystem::path& file);
// True if its path no longer leads to the file that it has open, as after a restore.
[[nodiscard]] bool hasMoved(sqlite3* connection);
// Pauses before another try for a lock. False once it is time to give up.
[[nodiscard]] bool waitForLock(sqlite3* connection, int triesSoFar);

[[nodiscard]] int pragmaValue(SQLite::Database& database, const std::string& name);

// Commits if `work` returns, and rolls back if it throws. `begin` is "BEGIN" to read or "BEGIN IMMEDIATE" to write.
void inTransaction(SQLite::Database& database, const char* begin, const std::function<void()>& work);

[[nodiscard]] bool meansDamage(const SQLite::Exception& error);
// In a user's words where SQLite's are obscure: "the disk is full".
[[nodiscard]] std::string causeOf(const SQLite::Exception& error);

}  // namespace ridgepoint
