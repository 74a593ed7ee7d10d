#include "app/store/store_json.h"

#include "app/store/again_if_replaced.h"
#include "app/store/open_store.h"
#include "app/store/tables.h"

#include <SQLiteCpp/Statement.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

namespace ridgepoint {
namespace {

using Json = nlohmann::ordered_json;

Json valueOf(const SQLite::Column& column) {
    static const std::set<std::string_view> flags{"undone", "removed", "skipped", "finishes",
                                                  "ticked", "correct", "passed"};
    if (column.isNull()) return nullptr;
    if (column.isFloat()) return column.getDouble();
    if (column.isInteger())
        return flags.contains(column.getName()) ? Json(column.getInt() != 0) : Json(column.getInt64());
    const std::string text = column.getString();
    return holdsJson(column.getName()) && Json::accept(text) ? Json::parse(text) : Json(text);
}

std::string queryFor(SQLite::Database& database, const std::string& table) {
    if (std::ranges::count(columnsOf(database, table), "action") == 0)
        return fmt::format("SELECT * FROM {} ORDER BY rowid", table);
    return fmt::format("SELECT {0}.*, unix_seconds, study_day, undone FROM {0} LEFT JOIN actions ON id = action "
                       "ORDER BY {0}.rowid",
                       table);
}

Json rowsOf(SQLite::Database& database, const std::string& table) {
    Json rows = Json::array();
    SQLite::Statement query(database, queryFor(database, table));
    while (query.executeStep()) {
        Json& row = rows.emplace_back();
        for (int column = 0; column < query.getColumnCount(); ++column)
            row[query.getColumnName(column)] = valueOf(query.getColumn(column));
    }
    return rows;
}

Json tablesOf(const std::filesystem::path& store) {
    const auto database = openAsItIs(store, StoreCheck::Whole);
    Json tables;
    try {
        inTransaction(*database, "BEGIN", [&] {
            for (const std::string& table : tableNames(*database)) tables[table] = rowsOf(*database, table);
        });
    } catch (const SQLite::Exception& error) {
        std::ignore = openIfSound(store);  // damage has a better answer than SQLite's
        throw missing("Cannot read {}: {}.", store.string(), causeOf(error));
    }
    return tables;
}

}  // namespace

Json storeAsJson(const std::filesystem::path& store) {
    return againIfReplaced(store, [&] { return tablesOf(store); });
}

}  // namespace ridgepoint
