#include "app/store/tables.h"

#include "base/stable_hash.h"

#include <SQLiteCpp/Statement.h>
#include <fmt/core.h>

#include <bit>

namespace ridgepoint {
namespace {

// Not by way of text, as versions of SQLite print a real number differently.
std::uint64_t bitsOf(const SQLite::Column& value) {
    if (value.isInteger()) return value.getInt64();
    if (value.isFloat()) return std::bit_cast<std::uint64_t>(value.getDouble());
    return value.isNull() ? 0 : stableHash(value.getString());
}

}  // namespace

std::vector<std::string> tableNames(SQLite::Database& database) {
    // Only plain names, so that each can stand in a query as it is.
    SQLite::Statement query(database, "SELECT name FROM sqlite_schema WHERE type = 'table' "
                                      "AND name NOT GLOB '*[^a-z0-9_]*' AND name NOT GLOB 'backup_*' "
                                      "AND name NOT GLOB 'sqlite_*' ORDER BY name");
    std::vector<std::string> names;
    while (query.executeStep()) names.push_back(query.getColumn(0).getString());
    return names;
}

std::vector<std::string> columnsOf(SQLite::Database& database, const std::string& table) {
    SQLite::Statement query(database, "SELECT name FROM pragma_table_info(?)");
    query.bind(1, table);
    std::vector<std::string> names;
    while (query.executeStep()) names.push_back(query.getColumn(0).getString());
    return names;
}

bool holdsJson(std::string_view column) { return column == "body" || column == "list" || column == "report"; }

std::int64_t checksumOfTables(SQLite::Database& database) {
    constexpr std::uint64_t oddMultiplier = 0x9E3779B97F4A7C15;
    std::uint64_t sum = 1;
    for (const std::string& table : tableNames(database)) {
        SQLite::Statement rows(database, fmt::format("SELECT * FROM \"{}\" ORDER BY rowid", table));
        while (rows.executeStep())
            for (int column = 0; column < rows.getColumnCount(); ++column)
                sum = std::rotl((sum ^ bitsOf(rows.getColumn(column))) * oddMultiplier, 31);
    }
    return static_cast<std::int64_t>(sum);
}

}  // namespace ridgepoint
