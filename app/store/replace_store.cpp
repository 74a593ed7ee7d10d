#include "app/store/replace_store.h"

#include "app/store/open_store.h"
#include "base/draft_file.h"
#include "base/is_there.h"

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

// Held until the connection closes. Null for a file that is too damaged for anyone to write to.
std::unique_ptr<SQLite::Database> lockedOut(const fs::path& store) {
    try {
        auto database = connect(store);
        database->exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
        return database;
    } catch (const SQLite::Exception&) {
        return nullptr;
    }
}

}  // namespace

bool isKnownDamaged(const fs::path& store) {
    std::error_code gone;
    if (!journalsOf(store).empty()) return fs::file_size(store, gone) == 0;
    try {
        std::ignore = openAsItIs(store, StoreCheck::Whole);
        return false;
    } catch (const Error& error) {
        return dynamic_cast<const DamagedStore*>(&error) != nullptr;
    }
}

void replaceStore(const fs::path& storeOrLink, const fs::path& aside, DraftFile* successor) {
    const fs::path store = fs::weakly_canonical(storeOrLink);
    // With a journal there, either nobody is writing or a write is under way, which will fail as its journal is gone.
    const auto lock = journalsOf(store).empty() ? lockedOut(store) : nullptr;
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
