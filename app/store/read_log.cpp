#include "app/store/read_log.h"

#include "app/store/damaged_store.h"
#include "base/text.h"

#include <SQLiteCpp/SQLiteCpp.h>

#include <limits>
#include <unordered_map>

namespace ridgepoint {
namespace {

// Hands out a row's columns from left to right, which is the order in which braces evaluate their elements.
class Row {
public:
    explicit Row(SQLite::Statement& query) : m_query(query) {}

    // Moves to the first row, then to each next one. False after the last.
    bool step() {
        m_column = 0;
        return m_query.executeStep();
    }

    std::string text() { return next().getString(); }
    int integer() { return next().getInt(); }
    std::int64_t longInteger() { return next().getInt64(); }
    double real() { return next().getDouble(); }
    bool flag() { return integer() != 0; }

    Day day() {
        const std::string written = text();
        if (!m_lastDay || written != m_lastDayText) {
            m_lastDay = parseDay(written);
            m_lastDayText = written;
        }
        if (m_lastDay) return *m_lastDay;
        throw DamagedStore(fmt::format("Your store is damaged: it holds \"{}\" for a date.", written));
    }

    std::vector<std::string> words() {
        const std::string all = text();
        return all.empty() ? std::vector<std::string>{} : split(all, ' ');
    }

private:
    SQLite::Column next() { return m_query.getColumn(m_column++); }

    SQLite::Statement& m_query;
    int m_column = 0;
    std::string m_lastDayText;  // most rows repeat it
    std::optional<Day> m_lastDay;
};

std::int64_t lastStandingAction(SQLite::Database& database, std::int64_t upTo) {
    SQLite::Statement query(database, "SELECT id FROM actions WHERE id <= ? AND NOT undone ORDER BY id DESC LIMIT 1");
    query.bind(1, upTo);
    return query.executeStep() ? query.getColumn(0).getInt64() : 0;
}

// Undo takes back the newest action that stands, so the log is a stack: it loses its top, then gains what is new.
class Updater {
public:
    Updater(SQLite::Database& database, std::int64_t lastRead)
        : m_database(database), m_lastKept(lastStandingAction(database, lastRead)) {}

    // Returns how many of the entries were kept.
    template <class Entry>
    std::size_t update(std::vector<Logged<Entry>>& entries, std::string_view table, std::string_view columns,
                       Entry (*readEntry)(Row&), std::string_view moment = "unix_seconds, study_day") const {
        while (!entries.empty() && entries.back().action > m_lastKept) entries.pop_back();
        const std::size_t kept = entries.size();
        // Rows are in the order of their actions, so the first new one is found from the end, with no index.
        SQLite::Statement query(
            m_database,
            fmt::format("SELECT {1}, action, {2} FROM {0} CROSS JOIN actions ON id = action "
                        "WHERE NOT undone AND {0}.rowid > CASE ?1 WHEN 0 THEN 0 ELSE coalesce((SELECT rowid "
                        "FROM {0} WHERE action <= ?1 ORDER BY rowid DESC LIMIT 1), 0) END "
                        "ORDER BY {0}.rowid",
                        table, columns, moment));
        query.bind(1, m_lastKept);
        for (Row row(query); row.step();) {
            entries.push_back({readEntry(row), row.longInteger(), {row.longInteger(), row.day()}});
        }
        return kept;
    }

private:
    SQLite::Database& m_database;
    std::int64_t m_lastKept;
};

}  // namespace

std::size_t updateLog(SQLite::Database& database, Log& log) {
    const Updater updater(database, log.lastAction);
    updater.update(
        log.interviewChanges, "interview_changes", "interview, company, track, date, removed",
        +[](Row& row) { return InterviewChange{row.integer(), row.text(), row.text(), row.day(), row.flag()}; });
    updater.update(
        log.hoursChanges, "hours_changes", "applies_to, minutes",
        +[](Row& row) { return HoursChange{row.text(), row.integer()}; });
    updater.update(
        log.taskMarks, "task_marks", "task, skipped, part, minutes, finishes",
        +[](Row& row) { return TaskMark{row.text(), row.flag(), row.integer(), row.integer(), row.flag()}; });
    updater.update(
        log.itemTicks, "item_ticks", "item, ticked", +[](Row& row) { return ItemTick{row.text(), row.flag()}; });
    updater.update(
        log.labRuns, "lab_runs", "lab, backend, correct, passed, goals_met",
        +[](Row& row) { return LabRun{row.text(), row.text(), row.flag(), row.flag(), row.words()}; });
    updater.update(
        log.labNotes, "lab_notes", "lab, kind, value",
        +[](Row& row) { return LabNote{row.text(), row.text(), row.text()}; });
    log.lastAction = lastStandingAction(database, std::numeric_limits<std::int64_t>::max());
    return updater.update(
        log.reviews, "reviews", "card, rating, seconds, problem, answer, mistake",
        +[](Row& row) { return Review{row.text(), row.integer(), row.real(), row.text(), row.text(), row.text()}; },
        "coalesce(own_unix_seconds, unix_seconds), coalesce(own_study_day, study_day)");
}

std::vector<Logged<Document>> readDocuments(SQLite::Database& database, const std::string& kind) {
    SQLite::Statement query(database, "SELECT name, body, removed, action, unix_seconds, study_day FROM documents "
                                      "JOIN actions ON id = action WHERE kind = ? AND NOT undone "
                                      "ORDER BY action, documents.rowid");
    query.bind(1, kind);
    std::vector<Logged<Document>> documents;
    std::unordered_map<std::string, std::size_t> places;
    for (Row row(query); row.step();) {
        Logged<Document> version{
            {kind, row.text(), row.text(), row.flag()}, row.longInteger(), {row.longInteger(), row.day()}};
        const auto [place, isNew] = places.try_emplace(version.id, documents.size());
        (isNew ? documents.emplace_back() : documents[place->second]) = std::move(version);
    }
    std::erase_if(documents, [](const Document& document) { return document.removed; });
    return documents;
}

}  // namespace ridgepoint
