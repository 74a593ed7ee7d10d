#include "app/store/replace_store.h"

#include "app/store/open_store.h"
#include "base/draft_file.h"
#include "base/is_there.h"

#include <sqlite3.h>

namespace ridgepoint {
namespace {

namespace fs = std::filesystem;

// One of these left beside another store would be played into it.
std::vector<fs::path> journalsOf(const fs::path& store) {
    std::vector<fs::path> journals;
    for (const char* suffix : {"-journal", "-wal", "-shm"})
        if (fs::path journal = store.string() + suffix; isThere(journal)) journals.push_back(std::move(journal));
    return journals;
}

// A store that is a link may lie on another disk.
void moveFile(const fs::path& from, const fs::path& to) {
    std::error_code otherDisk;
    fs::rename(from, to, otherDisk);
    if (!otherDisk) return;
    fs::copy_file(from, to);
    fs::remove(from);
}

int tryToLock(sqlite3_file* file) {
    int result = file->pMethods->xLock(file, SQLITE_LOCK_SHARED);
    if (result == SQLITE_OK) result = file->pMethods->xLock(file, SQLITE_LOCK_RESERVED);
    if (result == SQLITE_OK) return file->pMethods->xLock(file, SQLITE_LOCK_EXCLUSIVE);
    file->pMethods->xUnlock(file, SQLITE_LOCK_NONE);  // the writer cannot finish while it is shared
    return result;
}

// Held until the connection closes. The file is locked directly, as any SQL would play a journal back into it.
std::unique_ptr<SQLite::Database> lockedOut(const fs::path& store) {
    try {
        auto database = std::make_unique<SQLite::Database>(store.string(), SQLite::OPEN_READWRITE);
        sqlite3_file* file = nullptr;
        sqlite3_file_control(database->getHandle(), "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file));
        int tries = 0;
        while (tryToLock(file) == SQLITE_BUSY && waitForLock(database->getHandle(), tries)) ++tries;
        return database;
    } catch (const SQLite::Exception&) {
        return nullptr;  // there is no file that anyone could write to
    }
}

}  // namespace

bool isKnownDamaged(const fs::path& store) {
    std::error_code gone;
    if (!journalsOf(store).empty()) return fs::file_size(store, gone) == 0;
    try {
        std::ignore = openIfSound(store);
        return false;
    } catch (const Error& error) {
        return dynamic_cast<const DamagedStore*>(&error) != nullptr;
    }
}

void replaceStore(const fs::path& storeOrLink, const fs::path& aside, DraftFile* successor) {
    const fs::path store = fs::weakly_canonical(storeOrLink);
    const auto lock = lockedOut(store);
    const std::vector<fs::path> journals = journalsOf(store);
    const fs::path kept = aside / store.filename();
    std::error_code absent;
    // A second name leaves no instant at which another program finds no store.
    if (successor != nullptr && journals.empty()) fs::create_hard_link(store, kept, absent);
    if (isThere(store) && !isThere(kept)) moveFile(store, kept);
    for (const fs::path& journal : journals) moveFile(journal, aside / journal.filename());
    if (successor != nullptr) successor->commit();
}

}  // namespace ridgepoint
