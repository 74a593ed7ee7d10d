#include "tests/app/data/keeper.h"

#include "base/files.h"

#include <SQLiteCpp/Database.h>

namespace ridgepoint::test {

void Keeper::review(int count) const {
    Study study(setup());
    study.alone([&] {
        for (int done = 0; done < count; ++done)
            study.store().record(study.now(), "Answered", [](Action& action) {
                action.add(Review{"drill:ridge-point", 3, 9.5, "ridge-point@1", "295 FLOP/B"});
            });
    });
}

void Keeper::goBackOneVersion() const {
    execute(store(), "DROP TABLE documents; ALTER TABLE reviews DROP COLUMN own_unix_seconds; "
                     "ALTER TABLE reviews DROP COLUMN own_study_day; PRAGMA user_version = 1");
}

void execute(const std::filesystem::path& database, const std::string& sql) {
    SQLite::Database(database.string(), SQLite::OPEN_READWRITE).exec(sql);
}

std::string firstValue(const std::filesystem::path& database, const std::string& sql) {
    return SQLite::Database(database.string(), SQLite::OPEN_READWRITE).execAndGet(sql).getString();
}

int reviewsIn(const std::filesystem::path& database) {
    return std::stoi(firstValue(database, "SELECT count(*) FROM reviews"));
}

void damage(const std::filesystem::path& database) {
    constexpr std::size_t page = 4096;
    writeFile(database, readFile(database).replace(page, 2 * page, 2 * page, 'x'));
}

}  // namespace ridgepoint::test
