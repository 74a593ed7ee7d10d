#include "cards/anki/collection.h"

#include "base/error.h"
#include "base/text.h"

#include <SQLiteCpp/Column.h>
#include <sqlite3.h>

namespace ridgepoint::cards {
namespace {

constexpr int mostMillionSteps = 50;  // a collection at every limit takes about 15
constexpr int longestValue = 16 << 20;
constexpr int longestDefinition = 64 << 10;

// From SQLite's "Database File Format".
constexpr std::size_t headerBytes = 100;
constexpr std::size_t writeVersionAt = 18;
constexpr std::size_t readVersionAt = 19;
constexpr char rollbackJournal = 1;

// Anki's names are indexed under a collation of its own. They are never looked up, so any order serves.
int compareBytes(void* /*unused*/, int leftSize, const void* left, int rightSize, const void* right) {
    return std::string_view(static_cast<const char*>(left), leftSize)
        .compare({static_cast<const char*>(right), static_cast<std::size_t>(rightSize)});
}

}  // namespace

Collection::Collection(std::string bytes) : m_bytes(std::move(bytes)), m_database(":memory:", SQLite::OPEN_READWRITE) {
    if (m_bytes.size() < headerBytes || !m_bytes.starts_with("SQLite format 3"))
        throw SQLite::Exception("it holds no database");
    // Else one last used with a write-ahead log cannot be opened in memory.
    m_bytes[writeVersionAt] = m_bytes[readVersionAt] = rollbackJournal;

    sqlite3* handle = m_database.getHandle();
    sqlite3_db_config(handle, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
    for (const int feature :
         {SQLITE_DBCONFIG_TRUSTED_SCHEMA, SQLITE_DBCONFIG_ENABLE_VIEW, SQLITE_DBCONFIG_ENABLE_TRIGGER})
        sqlite3_db_config(handle, feature, 0, nullptr);
    sqlite3_drop_modules(handle, nullptr);
    sqlite3_limit(handle, SQLITE_LIMIT_LENGTH, longestValue);
    sqlite3_limit(handle, SQLITE_LIMIT_SQL_LENGTH, longestDefinition);
    sqlite3_create_collation(handle, "unicase", SQLITE_UTF8, nullptr, compareBytes);
    const auto isOverdue = [](void* count) { return static_cast<int>(++*static_cast<int*>(count) > mostMillionSteps); };
    sqlite3_progress_handler(handle, 1'000'000, isOverdue, &m_millionSteps);
    m_database.exec("PRAGMA cell_size_check = ON");
    const auto size = std::ssize(m_bytes);
    m_database.check(sqlite3_deserialize(handle, "main", reinterpret_cast<unsigned char*>(m_bytes.data()), size, size,
                                         SQLITE_DESERIALIZE_READONLY));
}

bool Collection::hasTable(const std::string& table) { return m_database.tableExists(table.c_str()); }

void Collection::forEachRow(const std::string& table, std::string_view columns, std::size_t mostRows,
                            const std::function<void(SQLite::Statement&)>& take, std::string_view order) {
    for (SQLite::Statement column(m_database, fmt::format("PRAGMA table_xinfo({})", table)); column.executeStep();)
        if (column.getColumn("hidden").getInt() != 0) throw SQLite::Exception("a column of it is computed");
    if (!order.empty()) forEachRow(table, columns, mostRows, [](SQLite::Statement&) {});  // sorting has no limit

    SQLite::Statement query(
        m_database, fmt::format("SELECT {} FROM {}{}{}", columns, table, order.empty() ? "" : " ORDER BY ", order));
    for (std::size_t rows = 1; query.executeStep(); ++rows) {
        if (rows > mostRows)
            throw badInput("Its table \"{}\" has more than {}. Export one deck at a time.", table,
                           counted(static_cast<std::int64_t>(mostRows), "row"));
        // Rows can share their pages or a default value, and so seem far larger than the file.
        for (int index = 0; index < query.getColumnCount(); ++index)
            if (!query.getColumn(index).isInteger()) m_bytesRead += query.getColumn(index).getBytes();
        if (m_bytesRead > 4 * m_bytes.size()) throw SQLite::Exception("its rows are larger than itself");
        take(query);
    }
}

}  // namespace ridgepoint::cards
