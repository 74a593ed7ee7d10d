#include "app/store/store.h"

#include "app/store/again_if_replaced.h"
#include "app/store/open_store.h"
#include "app/store/read_log.h"
#include "base/not_saved.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>
#include <fcntl.h>
#include <sqlite3.h>
#include <unistd.h>

namespace ridgepoint {
namespace {

constexpr const char* lastActionQuery = "SELECT summary, id FROM actions WHERE NOT undone ORDER BY id DESC LIMIT 1";

template <class... Values>
SQLite::Statement bound(SQLite::Database& database, const char* sql, const Values&... values) {
    SQLite::Statement statement(database, sql);
    if constexpr (sizeof...(values) > 0) SQLite::bind(statement, values...);
    return statement;
}

std::optional<std::string> firstText(SQLite::Statement query) {
    return query.executeStep() ? std::optional(query.getColumn(0).getString()) : std::nullopt;
}

// A file that is cut to nothing while it is open shows as a missing table, which is a plain SQLITE_ERROR.
void throwIfDamaged(const std::filesystem::path& file, const SQLite::Exception& error, std::string_view outcome) {
    if (!meansDamage(error) && error.getErrorCode() != SQLITE_ERROR) return;
    try {
        std::ignore = openIfSound(file);
    } catch (const DamagedStore& damage) {
        throw DamagedStore(fmt::format("{}{}", outcome, damage.what()));
    }
}

}  // namespace

Store::Store(std::filesystem::path file, StoreCheck check, std::function<void()> beforeMigration)
    : m_file(std::move(file)), m_beforeMigration(std::move(beforeMigration)),
      m_database(openForUse(m_file, check, m_beforeMigration)) {
    m_firstRevision = revision();
}

Store::~Store() = default;

bool Store::needsReopening() const {
    if (!m_database) return true;
    // SQLite keeps to reading a file that was read-only when it was opened.
    const bool wasReadOnly = sqlite3_db_readonly(m_database->getHandle(), "main") == 1;
    return hasMoved(m_database->getHandle()) ||
           (wasReadOnly && faccessat(AT_FDCWD, m_file.c_str(), W_OK, AT_EACCESS) == 0);
}

void Store::reopen() const {
    m_database.reset();
    m_database = openForUse(m_file, StoreCheck::Whole, m_beforeMigration);
    ++m_generation;
}

template <class Query>
auto Store::ask(const Query& query) const {
    if (m_isWriting) return query();  // the write reports a failure, once it has rolled back
    return againIfReplaced(m_file, [&] {
        if (needsReopening()) reopen();
        try {
            return query();
        } catch (const SQLite::Exception& error) {
            throwIfDamaged(m_file, error, "");
            throw missing("Cannot read {}: {}.", m_file.string(), causeOf(error));
        }
    });
}

void Store::alone(const std::function<void()>& work) {
    // Within another write a failure stays SQLite's own exception, so that no handler of an Error can go on after it.
    if (m_isWriting) return work();
    if (needsReopening()) reopen();
    sqlite3_db_release_memory(m_database->getHandle());  // pages read earlier would hide damage done since
    const std::int64_t changesBefore = m_ownChanges;
    const auto forgetChanges = [&] {
        m_isWriting = false;
        if (m_ownChanges != changesBefore) ++m_generation;
    };
    m_isWriting = true;
    try {
        inTransaction(*m_database, "BEGIN IMMEDIATE", work);
        m_isWriting = false;
    } catch (const SQLite::Exception& error) {
        forgetChanges();
        throwIfDamaged(m_file, error, "Not saved. ");
        throw NotSaved(m_file, causeOf(error));
    } catch (...) {
        forgetChanges();
        throw;
    }
}

void Store::record(Moment when, const std::string& summary, const std::function<void(Action&)>& fill) {
    alone([&] {
        bound(*m_database, "INSERT INTO actions (unix_seconds, study_day, summary) VALUES (?, ?, ?)", when.unixSeconds,
              isoDate(when.studyDay), summary)
            .exec();
        Action action(*m_database, m_database->getLastInsertRowid());
        fill(action);
    });
    ++m_ownChanges;
}

std::optional<UndoneAction> Store::undo() {
    std::optional<UndoneAction> undone;
    alone([&] {
        SQLite::Statement last(*m_database, lastActionQuery);
        if (!last.executeStep()) return;
        undone = {last.getColumn(1).getInt64(), last.getColumn(0).getString()};
        bound(*m_database, "UPDATE actions SET undone = 1 WHERE id = ?", undone->id).exec();
    });
    ++m_ownChanges;
    return undone;
}

std::optional<std::string> Store::lastSummary() const {
    return ask([&] { return firstText(bound(*m_database, lastActionQuery)); });
}

std::size_t Store::update(Log& log) const {
    std::size_t standing = 0;
    try {
        ask([&] {
            if (log.generation != m_generation) log = {.generation = m_generation};
            const auto readOn = [&] { standing = updateLog(*m_database, log); };
            m_isWriting ? readOn() : inTransaction(*m_database, "BEGIN", readOn);
        });
    } catch (...) {
        log = {};  // it may be half read
        throw;
    }
    return standing;
}

std::vector<Logged<Document>> Store::documents(const std::string& kind) const {
    return ask([&] { return readDocuments(*m_database, kind); });
}

std::int64_t Store::lastDocumentAction(const std::string& kind) const {
    constexpr const char* sql = "SELECT action FROM documents JOIN actions ON id = action "
                                "WHERE kind = ? AND NOT undone ORDER BY action DESC LIMIT 1";
    return ask([&]() -> std::int64_t {
        auto query = bound(*m_database, sql, kind);
        return query.executeStep() ? query.getColumn(0).getInt64() : 0;
    });
}

int Store::freshDocumentNumber(const std::string& kind) const {
    constexpr const char* sql = "SELECT coalesce(max(CAST(name AS INTEGER)), 0) + 1 FROM documents "
                                "JOIN actions ON id = action WHERE kind = ? AND NOT undone";
    return ask([&] {
        auto query = bound(*m_database, sql, kind);
        query.executeStep();
        return query.getColumn(0).getInt();
    });
}

LabRunDetail Store::labRunDetail(std::int64_t action) const {
    return ask([&] {
        auto query = bound(*m_database, "SELECT source, report FROM lab_runs WHERE action = ?", action);
        query.executeStep();
        return LabRunDetail{query.getColumn(0).getString(), query.getColumn(1).getString()};
    });
}

std::optional<std::string> Store::pinnedList(PinKey key) const {
    constexpr const char* sql = "SELECT list FROM pinned_lists WHERE study_day = ? AND settings_action = ?";
    return ask([&] { return firstText(bound(*m_database, sql, isoDate(key.day), key.lastSettingsAction)); });
}

std::optional<std::string> Store::latestPinnedList(Day day) const {
    constexpr const char* sql = "SELECT list FROM pinned_lists LEFT JOIN actions ON id = settings_action "
                                "WHERE pinned_lists.study_day = ? AND undone IS NOT 1 ORDER BY settings_action DESC";
    return ask([&] { return firstText(bound(*m_database, sql, isoDate(day))); });
}

void Store::pinList(PinKey key, const std::string& list) {
    constexpr const char* sql = "INSERT OR IGNORE INTO pinned_lists VALUES (?, ?, ?)";
    alone([&] { bound(*m_database, sql, isoDate(key.day), key.lastSettingsAction, list).exec(); });
}

std::int64_t Store::revision() const {
    const std::int64_t othersChanges = ask([&] { return m_database->execAndGet("PRAGMA data_version").getInt64(); });
    // A new connection counts from the start again.
    return (std::int64_t{m_generation} << 32) + m_ownChanges + othersChanges;
}

bool Store::wasChangedElsewhere() const { return revision() - m_ownChanges != m_firstRevision; }

}  // namespace ridgepoint
