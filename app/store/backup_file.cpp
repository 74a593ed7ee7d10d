#include "app/store/backup_file.h"

#include "app/store/open_store.h"
#include "app/store/schema.h"
#include "app/store/tables.h"
#include "base/draft_file.h"
#include "base/not_saved.h"
#include "base/stable_hash.h"

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/Statement.h>
#include <SQLiteCpp/VariadicBind.h>

namespace ridgepoint {
namespace {

namespace fs = std::filesystem;

constexpr const char* dropBackupTables = "DROP TABLE IF EXISTS backup_info; DROP TABLE IF EXISTS backup_files";
constexpr const char* createBackupTables = R"sql(
    CREATE TABLE backup_info (
        unix_seconds INTEGER NOT NULL, study_day TEXT NOT NULL,
        tables_checksum INTEGER NOT NULL, files_checksum INTEGER NOT NULL);
    CREATE TABLE backup_files (name TEXT NOT NULL, bytes BLOB NOT NULL);
)sql";

std::int64_t checksumOf(const std::vector<UserFile>& files) {
    std::string sums;
    for (const UserFile& file : files) sums += fmt::format("{} {} ", stableHash(file.name), stableHash(file.bytes));
    return static_cast<std::int64_t>(stableHash(sums));
}

// A draft needs no journal: if anything fails it is thrown away.
std::unique_ptr<SQLite::Database> copyOfStore(SQLite::Database& source, const fs::path& draft) {
    auto copy = connect(draft);
    copy->exec("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF");
    SQLite::Backup(*copy, source).executeStep();
    copy->exec(dropBackupTables);
    return copy;
}

void addFiles(SQLite::Database& backup, const std::vector<UserFile>& files) {
    SQLite::Statement insert(backup, "INSERT INTO backup_files VALUES (?, ?)");
    for (const UserFile& file : files) {
        insert.bind(1, file.name);
        insert.bindNoCopy(2, static_cast<const void*>(file.bytes.data()), static_cast<int>(file.bytes.size()));
        insert.exec();
        insert.reset();
    }
}

void fill(const fs::path& draft, const fs::path& store, const std::vector<UserFile>& files, Moment now) {
    const auto source = openIfSound(store);
    std::unique_ptr<SQLite::Database> backup;
    std::int64_t tablesChecksum = 0;
    // The sum is of the store and not of the copy, so that checking the copy compares the two.
    inTransaction(*source, "BEGIN", [&] {
        tablesChecksum = checksumOfTables(*source);
        backup = copyOfStore(*source, draft);
    });
    inTransaction(*backup, "BEGIN IMMEDIATE", [&] {
        backup->exec(createBackupTables);
        addFiles(*backup, files);
        SQLite::Statement info(*backup, "INSERT INTO backup_info VALUES (?, ?, ?, ?)");
        SQLite::bind(info, now.unixSeconds, isoDate(now.studyDay), tablesChecksum, checksumOf(files));
        info.exec();
    });
}

std::vector<UserFile> filesIn(SQLite::Database& backup) {
    std::vector<UserFile> files;
    if (!backup.tableExists("backup_info")) return files;
    SQLite::Statement query(backup, "SELECT name, bytes FROM backup_files ORDER BY rowid");
    while (query.executeStep()) files.push_back({query.getColumn(0).getString(), query.getColumn(1).getString()});
    return files;
}

std::int64_t standingRows(SQLite::Database& database, std::string_view table) {
    const std::string sql = fmt::format("SELECT count(*) FROM {} JOIN actions ON id = action WHERE NOT undone", table);
    return database.execAndGet(sql).getInt64();
}

Error unusable(const fs::path& file, std::string_view cause) {
    return badInput("Cannot use {} as a backup: {}.", file.string(), cause);
}

// When it was made; empty if a checksum does not hold.
std::optional<Moment> verifiedMoment(SQLite::Database& backup, const std::vector<UserFile>& files) {
    SQLite::Statement info(backup, "SELECT unix_seconds, study_day, tables_checksum, files_checksum FROM backup_info");
    if (!info.executeStep()) return std::nullopt;
    const auto day = parseDay(info.getColumn(1).getString());
    const bool sumsHold =
        info.getColumn(2).getInt64() == checksumOfTables(backup) && info.getColumn(3).getInt64() == checksumOf(files);
    return day && sumsHold ? std::optional(Moment{info.getColumn(0).getInt64(), *day}) : std::nullopt;
}

Backup checked(SQLite::Database& database, const fs::path& file) {
    const Schema schema = schemaOf(database);
    if (schema == Schema::Empty) throw unusable(file, "it is empty");
    if (schema == Schema::Foreign) throw unusable(file, "it is not Ridgepoint's");
    if (schema == Schema::Later) throw unusable(file, "it is from a later Ridgepoint");
    if (!isSound(database)) throw unusable(file, "it is damaged");

    const std::vector<UserFile> files = filesIn(database);
    for (const UserFile& each : files)
        if (!isUserFileName(each.name)) throw unusable(file, "it names a file outside your lab files and content");
    std::optional<Moment> made;
    if (database.tableExists("backup_info")) {
        made = verifiedMoment(database, files);
        if (!made) throw unusable(file, "it has changed since it was made");
    }
    return {file, made, standingRows(database, "reviews"), standingRows(database, "lab_runs"), std::ssize(files)};
}

}  // namespace

Backup writeBackup(const fs::path& store, const fs::path& file, Moment now) {
    UserFiles own = readUserFiles(store.parent_path());
    DraftFile draft(file);
    try {
        fill(draft.path(), store, own.files, now);
    } catch (const SQLite::Exception& error) {
        throw NotSaved(file, causeOf(error));
    }
    Backup backup = checkBackup(draft.path());
    draft.commit();
    backup.file = file;
    backup.leftOut = std::move(own.leftOut);
    return backup;
}

Backup checkBackup(const fs::path& file) {
    std::error_code problem;
    if (!fs::is_regular_file(file, problem)) throw unusable(file, problem ? problem.message() : "it is not a file");
    try {
        return checked(*connect(file), file);
    } catch (const SQLite::Exception& error) {
        throw unusable(file, meansDamage(error) ? "it is damaged, or is not Ridgepoint's" : error.what());
    }
}

std::vector<UserFile> unpackBackup(const fs::path& file, const fs::path& store) {
    try {
        const auto backup = connect(file);
        const auto copy = copyOfStore(*backup, store);
        copy->exec("VACUUM");  // or the store, and each backup of it, would keep the room that the files took
        migrate(*copy);
        return filesIn(*backup);
    } catch (const SQLite::Exception& error) {
        throw NotSaved(store.parent_path(), causeOf(error));
    }
}

}  // namespace ridgepoint
