#include "app/study/data/restore.h"

#include "app/store/replace_store.h"
#include "base/draft_file.h"
#include "base/files.h"
#include "base/is_there.h"
#include "base/not_saved.h"
#include "base/text.h"

#include <list>

namespace ridgepoint {
namespace {

namespace fs = std::filesystem;

fs::path newAsideFolder(const StudySetup& setup) {
    const std::string day = isoDate(setup.clock().studyDay);
    for (int number = 1;; ++number) {
        fs::path folder = setup.home / "replaced" / fmt::format("{}-{}", day, number);
        if (fs::create_directories(folder)) return folder;
    }
}

// Empty if there was nothing to put in it.
fs::path unlessUnused(const fs::path& aside) {
    std::error_code holdsFiles;
    return fs::remove(aside, holdsFiles) ? fs::path() : aside;
}

bool holds(const fs::path& file, const std::string& bytes) {
    std::error_code absent;
    return fs::file_size(file, absent) == bytes.size() && readFile(file, bytes.size()) == bytes;
}

// All that needs room on the disk: the draft that is to become `file`, and a copy of what is there now.
void prepare(const DraftFile& draft, const fs::path& file, const std::string& bytes, const fs::path& copy) {
    try {
        writeFile(draft.path(), bytes);
    } catch (const NotSaved& failure) {
        throw NotSaved(file, failure.cause());
    }
    if (!isThere(file)) return;
    fs::create_directories(copy.parent_path());
    fs::copy_file(file, copy);
    // Dated before the file that it replaces, by which an open window tells it from a save that asks for a run.
    fs::last_write_time(draft.path(), fs::last_write_time(file) - std::chrono::seconds(1));
}

Restoration restore(const StudySetup& setup, const Backup& backup) {
    const bool hadStore = isThere(setup.storeFile()) || !keptBackups(setup).empty();
    const bool isRecovery = hadStore && isKnownDamaged(setup.storeFile());
    DraftFile successor(setup.storeFile());
    const std::vector<UserFile> files = unpackBackup(backup.file, successor.path());

    const fs::path aside = newAsideFolder(setup);
    Restoration done{backup};
    std::list<DraftFile> drafts;
    try {
        for (const auto& [name, bytes] : files) {
            const fs::path file = setup.home / name;
            if (holds(file, bytes)) continue;
            if (isRecovery && isThere(file) && !fs::is_empty(file))
                done.filesKept.push_back(name);
            else
                prepare(drafts.emplace_back(file), file, bytes, aside / name);
        }
    } catch (...) {
        std::error_code ignored;
        fs::remove_all(aside, ignored);  // so far it holds only copies
        throw;
    }
    for (DraftFile& draft : drafts) draft.commit();
    replaceStore(setup.storeFile(), aside, &successor);
    done.setAside = unlessUnused(aside);
    return done;
}

}  // namespace

Restoration restoreBackup(const StudySetup& setup, const fs::path& file) {
    std::error_code absent;
    if (fs::equivalent(file, setup.storeFile(), absent))
        throw badInput("{} is your store itself. Name a backup.", file.string());
    try {
        return restore(setup, checkBackup(file));
    } catch (const fs::filesystem_error& error) {
        throw NotSaved(error.path1(), error.code().message());
    }
}

std::string restorationText(const Restoration& restoration) {
    std::string text =
        fmt::format("Restored {}, {}.", restoration.backup.file.string(), backupText(restoration.backup));
    if (!restoration.filesKept.empty())
        text += fmt::format(" Only the store was damaged, so your later work on these stays: {}. Restore once more to "
                            "get the backup's instead.",
                            joined(restoration.filesKept, ", "));
    if (!restoration.setAside.empty())
        text += fmt::format(" What it replaced is in {}.", restoration.setAside.string());
    return text;
}

fs::path startAfresh(const StudySetup& setup) {
    try {
        const fs::path aside = newAsideFolder(setup);
        replaceStore(setup.storeFile(), aside, nullptr);
        // Left in place, they would be offered again, and in time rotated out by the new store's.
        const fs::path backups = backupFolder(setup.home);
        if (isThere(backups)) fs::rename(backups, aside / backups.filename());
        return unlessUnused(aside);
    } catch (const fs::filesystem_error& error) {
        throw NotSaved(error.path1(), error.code().message());
    }
}

}  // namespace ridgepoint
