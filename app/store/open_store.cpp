#include "app/store/open_store.h"

#include "app/store/again_if_replaced.h"
#include "app/store/backup_folder.h"
#include "app/store/schema.h"
#include "base/draft_file.h"
#include "base/is_there.h"
#include "base/not_saved.h"

namespace ridgepoint {
namespace {

namespace fs = std::filesystem;

DamagedStore damaged(const fs::path& file, std::string_view state) {
    return DamagedStore(fmt::format("Your store, {}, {}. It was left as it is.", file.string(), state));
}

// Made under another name and linked into place, so that an empty file is always damage and never a new store.
void create(const fs::path& file) {
    DraftFile draft(file);
    migrate(*connect(draft.path()));
    std::error_code problem;
    // Unlike a rename, it cannot replace another program's new store.
    fs::create_hard_link(draft.path(), file, problem);
    if (problem && problem != std::errc::file_exists) draft.commit();
}

// A store that has backups is not a new user's: it was lost.
bool isNewUser(const fs::path& file) { return !isThere(file) && listBackups(file.parent_path()).empty(); }

std::unique_ptr<SQLite::Database> openChecked(const fs::path& file, bool (*passes)(SQLite::Database&)) {
    std::error_code problem;
    if (!fs::exists(file, problem) && !problem)
        throw DamagedStore(fmt::format("Your store, {}, is gone.", file.string()));
    try {
        auto database = connect(file);
        const Schema schema = schemaOf(*database);
        if (schema == Schema::Empty) throw damaged(file, "is empty");
        if (schema == Schema::Foreign && !listBackups(file.parent_path()).empty())
            throw damaged(file, "is not a Ridgepoint store any more");
        if (schema == Schema::Foreign)
            throw missing("{} is not a Ridgepoint store, and was left as it is. Move it away, or set RIDGEPOINT_HOME.",
                          file.string());
        if (schema == Schema::Later)
            throw missing("{} was written by a later Ridgepoint, and was left as it is. Update Ridgepoint.",
                          file.string());
        if (passes != nullptr && !passes(*database)) throw damaged(file, "is damaged");
        return database;
    } catch (const SQLite::Exception& error) {
        if (meansDamage(error)) throw damaged(file, "is damaged");
        throw missing("Cannot open {}: {}. Mend that, or set RIDGEPOINT_HOME.", file.string(), causeOf(error));
    }
}

std::unique_ptr<SQLite::Database> openUpToDate(const fs::path& file, StoreCheck check,
                                               const std::function<void()>& beforeMigration) {
    try {
        if (isNewUser(file)) create(file);
        auto database = openAsItIs(file, check);
        if (schemaOf(*database) == Schema::Earlier) {
            if (beforeMigration) beforeMigration();
            migrate(*database);
        }
        // A backup that was copied into place by hand is a store from now on, and will outgrow its checksum.
        if (database->tableExists("backup_info")) database->tryExec("DROP TABLE backup_info");
        return database;
    } catch (const SQLite::Exception& error) {
        throw NotSaved(file, causeOf(error));
    }
}

}  // namespace

std::unique_ptr<SQLite::Database> openAsItIs(const fs::path& file, StoreCheck check) {
    return againIfReplaced(file, [&] { return openChecked(file, check == StoreCheck::Whole ? isWhole : nullptr); });
}

std::unique_ptr<SQLite::Database> openIfSound(const fs::path& file) {
    return againIfReplaced(file, [&] { return openChecked(file, isSound); });
}

std::unique_ptr<SQLite::Database> openForUse(const fs::path& file, StoreCheck check,
                                             const std::function<void()>& beforeMigration) {
    return againIfReplaced(file, [&] { return openUpToDate(file, check, beforeMigration); });
}

}  // namespace ridgepoint
