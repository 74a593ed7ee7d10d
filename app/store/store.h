#pragma once

#include "app/store/damaged_store.h"
#include "app/store/log.h"

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>

namespace SQLite {
class Database;
}

namespace ridgepoint {

// One thing that the user did. Its entries are saved together, and undone together.
class Action {
public:
    void add(const InterviewChange& change);
    void add(const HoursChange& change);
    void add(const Review& review);
    // One that took place elsewhere, at another time.
    void add(const Review& review, Moment when);
    void add(const Document& document);
    void add(const TaskMark& mark);
    void add(const ItemTick& tick);
    void add(const LabRun& run, const LabRunDetail& detail);
    void add(const LabNote& note);
    // Never one that was used before, even by an action since undone.
    [[nodiscard]] int freshInterviewId();

private:
    friend class Store;
    Action(SQLite::Database& database, std::int64_t id) : m_database(database), m_id(id) {}
    SQLite::Database& m_database;
    std::int64_t m_id;
};

struct UndoneAction {
    std::int64_t id = 0;
    std::string summary;
};

// A day's list is pinned for as long as the interviews and hours that it was made for stand.
struct PinKey {
    Day day;
    std::int64_t lastSettingsAction = 0;
};

// Reading the whole file for damage takes a noticeable time with a long history.
enum class StoreCheck { Whole, Identity };

// Several programs may have one store open at once. When a restore puts another file in its place, each follows.
// Any call throws DamagedStore if it finds the file so.
class Store {
public:
    // Creates the file for a new user. Refuses, unchanged, one that is damaged, foreign or from a later version.
    // One from an earlier version is migrated, unless `beforeMigration` throws.
    explicit Store(std::filesystem::path file, StoreCheck check = StoreCheck::Whole,
                   std::function<void()> beforeMigration = {});
    ~Store();

    // No other program writes while `work` runs, and all that it records is saved together when it returns.
    void alone(const std::function<void()>& work);

    // On the disk when this returns; else it throws NotSaved and nothing has changed.
    void record(Moment when, const std::string& summary, const std::function<void(Action&)>& fill);
    // The entries stay in the file, marked as undone. Empty if there is nothing to undo.
    std::optional<UndoneAction> undo();
    [[nodiscard]] std::optional<std::string> lastSummary() const;

    // Brings a log of this store up to date, reading only what is new. Returns how many of its reviews still stand.
    std::size_t update(Log& log) const;
    // The newest version of each that was not removed, in the order in which they were first written.
    [[nodiscard]] std::vector<Logged<Document>> documents(const std::string& kind) const;
    // The last action that wrote one of that kind and was not undone; 0 if there is none.
    [[nodiscard]] std::int64_t lastDocumentAction(const std::string& kind) const;
    // For a kind whose ids count from 1: never that of one since removed. Choose it and save it inside one alone().
    [[nodiscard]] int freshDocumentNumber(const std::string& kind) const;
    [[nodiscard]] LabRunDetail labRunDetail(std::int64_t action) const;

    [[nodiscard]] std::optional<std::string> pinnedList(PinKey key) const;
    // The list of that day for the newest settings that had one and were not undone.
    [[nodiscard]] std::optional<std::string> latestPinnedList(Day day) const;
    void pinList(PinKey key, const std::string& list);

    // Differs after any change, by this program or another.
    [[nodiscard]] std::int64_t revision() const;
    // Differs once what was read before may be void, and not merely behind: after a restore, or a rollback.
    [[nodiscard]] int generation() const { return m_generation; }
    // Another program has written to the file, or put another in its place, since it was opened.
    [[nodiscard]] bool wasChangedElsewhere() const;

private:
    template <class Query>
    auto ask(const Query& query) const;
    [[nodiscard]] bool needsReopening() const;
    void reopen() const;

    std::filesystem::path m_file;
    std::function<void()> m_beforeMigration;
    mutable std::unique_ptr<SQLite::Database> m_database;  // null after it failed to reopen
    mutable int m_generation = 0;
    bool m_isWriting = false;
    std::int64_t m_ownChanges = 0;
    std::int64_t m_firstRevision = 0;
};

}  // namespace ridgepoint
