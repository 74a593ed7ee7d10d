#include "app/store/schema.h"

#include "app/store/log.h"
#include "app/store/tables.h"

#include <SQLiteCpp/Statement.h>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

namespace ridgepoint {
namespace {

constexpr int applicationId = 0x52444750;  // "RDGP"

// Entry N takes a store from version N to N + 1. One that was released is never edited. Days are ISO dates.
constexpr std::array migrations{R"sql(
    CREATE TABLE actions (
        id INTEGER PRIMARY KEY, unix_seconds INTEGER NOT NULL, study_day TEXT NOT NULL, summary TEXT NOT NULL,
        undone INTEGER NOT NULL DEFAULT 0);
    CREATE TABLE interview_changes (
        action INTEGER NOT NULL REFERENCES actions, interview INTEGER NOT NULL, company TEXT NOT NULL,
        track TEXT NOT NULL, date TEXT NOT NULL, removed INTEGER NOT NULL);
    CREATE TABLE hours_changes (
        action INTEGER NOT NULL REFERENCES actions, applies_to TEXT NOT NULL, minutes INTEGER NOT NULL);
    CREATE TABLE reviews (
        action INTEGER NOT NULL REFERENCES actions, card TEXT NOT NULL,
        rating INTEGER NOT NULL CHECK (rating BETWEEN 1 AND 4), seconds REAL NOT NULL,
        problem TEXT NOT NULL, answer TEXT NOT NULL, mistake TEXT NOT NULL);
    CREATE TABLE task_marks (
        action INTEGER NOT NULL REFERENCES actions, task TEXT NOT NULL, skipped INTEGER NOT NULL,
        part INTEGER NOT NULL, minutes INTEGER NOT NULL, finishes INTEGER NOT NULL);
    CREATE TABLE item_ticks (
        action INTEGER NOT NULL REFERENCES actions, item TEXT NOT NULL, ticked INTEGER NOT NULL);
    CREATE TABLE lab_runs (
        action INTEGER PRIMARY KEY REFERENCES actions, lab TEXT NOT NULL, backend TEXT NOT NULL,
        correct INTEGER NOT NULL, passed INTEGER NOT NULL, goals_met TEXT NOT NULL,
        source TEXT NOT NULL, report TEXT NOT NULL);
    CREATE TABLE lab_notes (
        action INTEGER NOT NULL REFERENCES actions, lab TEXT NOT NULL, kind TEXT NOT NULL, value TEXT NOT NULL);
    CREATE TABLE pinned_lists (
        study_day TEXT NOT NULL, settings_action INTEGER NOT NULL, list TEXT NOT NULL,
        PRIMARY KEY (study_day, settings_action));
)sql",
                                R"sql(
    ALTER TABLE reviews ADD COLUMN own_unix_seconds INTEGER;
    ALTER TABLE reviews ADD COLUMN own_study_day TEXT;
    CREATE TABLE documents (
        action INTEGER NOT NULL REFERENCES actions, kind TEXT NOT NULL, name TEXT NOT NULL, body TEXT NOT NULL,
        removed INTEGER NOT NULL);
    CREATE INDEX documents_by_kind ON documents (kind, action);
)sql"};

bool isReadable(SQLite::Database& database, const std::string& table, const std::string& column) {
    const bool holdsDays = column == "date" || column.ends_with("study_day");
    // An attempt is still shown without its report, so a broken one is no reason to give up the store.
    if (!holdsDays && (!holdsJson(column) || column == "report")) return true;
    SQLite::Statement values(database, fmt::format("SELECT {1} FROM {0} WHERE {1} != ''", table, column));
    while (values.executeStep()) {
        const std::string text = values.getColumn(0).getString();
        if (holdsDays ? !parseDay(text) : !nlohmann::json::accept(text)) return false;
    }
    return true;
}

}  // namespace

Schema schemaOf(SQLite::Database& database) {
    if (pragmaValue(database, "page_count") == 0) return Schema::Empty;
    const int version = pragmaValue(database, "user_version");
    if (pragmaValue(database, "application_id") != applicationId || version < 1) return Schema::Foreign;
    if (version == std::ssize(migrations)) return Schema::Current;
    return version < std::ssize(migrations) ? Schema::Earlier : Schema::Later;
}

void migrate(SQLite::Database& database) {
    inTransaction(database, "BEGIN IMMEDIATE", [&] {
        // Read under the lock, as another program may have migrated first.
        for (int version = pragmaValue(database, "user_version"); version < std::ssize(migrations); ++version) {
            database.exec(migrations.at(version));
            database.exec(
                fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", applicationId, version + 1));
        }
    });
}

bool isWhole(SQLite::Database& database) {
    return database.execAndGet("PRAGMA integrity_check(1)").getString() == "ok";
}

bool isSound(SQLite::Database& database) {
    if (!isWhole(database)) return false;
    SQLite::Database model(":memory:", SQLite::OPEN_READWRITE);
    const int version = pragmaValue(database, "user_version");
    for (int step = 0; step < version; ++step) model.exec(migrations.at(step));
    for (const std::string& table : tableNames(model)) {
        const std::vector<std::string> columns = columnsOf(model, table);
        const auto canBeRead = [&](const std::string& column) { return isReadable(database, table, column); };
        if (columnsOf(database, table) != columns || !std::ranges::all_of(columns, canBeRead)) return false;
    }
    return !SQLite::Statement(database, "PRAGMA foreign_key_check").executeStep();
}

}  // namespace ridgepoint
