#include "app/store/connection.h"

#include <sqlite3.h>

namespace ridgepoint {

std::unique_ptr<SQLite::Database> connect(const std::filesystem::path& file) {
    // A connection is for one thread at a time, so SQLite need not take a lock for every value that it hands over.
    const int flags = SQLite::OPEN_READWRITE | SQLite::OPEN_NOMUTEX;
    // A whole path, as SQLite takes a name that begins with "file:" for an address with options.
    auto database = std::make_unique<SQLite::Database>(std::filesystem::absolute(file).string(), flags);
    const auto onBusy = [](void* handle, int tries) {
        return waitForLock(static_cast<sqlite3*>(handle), tries) ? 1 : 0;
    };
    sqlite3_busy_handler(database->getHandle(), onBusy, database->getHandle());
    // With the default rollback journal the store is one file at rest, which a user can copy.
    database->exec("PRAGMA foreign_keys = ON; PRAGMA trusted_schema = OFF; PRAGMA synchronous = EXTRA");
    return database;
}

bool hasMoved(sqlite3* connection) {
    int moved = 0;
    sqlite3_file_control(connection, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0;
}

bool waitForLock(sqlite3* connection, int triesSoFar) {
    constexpr int pauseMs = 5;
    constexpr int patienceMs = 30'000;  // longer than the largest import holds the store
    sqlite3_sleep(pauseMs);
    // Journals go by name: with the lock on a store that was set aside, SQLite would play the new store's into it.
    return triesSoFar * pauseMs < patienceMs && !hasMoved(connection);
}

int pragmaValue(SQLite::Database& database, const std::string& name) {
    return database.execAndGet("PRAGMA " + name).getInt();
}

void inTransaction(SQLite::Database& database, const char* begin, const std::function<void()>& work) {
    database.exec(begin);
    try {
        work();
        database.exec("COMMIT");
    } catch (...) {
        database.tryExec("ROLLBACK");  // SQLite has done so itself after a full disk
        throw;
    }
}

bool meansDamage(const SQLite::Exception& error) {
    return error.getErrorCode() == SQLITE_CORRUPT || error.getErrorCode() == SQLITE_NOTADB;
}

std::string causeOf(const SQLite::Exception& error) {
    if (error.getExtendedErrorCode() == SQLITE_READONLY_DBMOVED) return "a restore has just replaced it";
    switch (error.getErrorCode()) {
    case SQLITE_FULL: return "the disk is full";
    case SQLITE_IOERR: return "the disk is full or failing";
    case SQLITE_READONLY: return "it or its folder is read-only";
    case SQLITE_CANTOPEN: return "it or its folder is closed to you, or the disk is full";
    case SQLITE_BUSY: return "another program is holding it, or a restore has just replaced it";
    default: return error.what();
    }
}

}  // namespace ridgepoint
