#include "app/study/data/backups.h"

#include "app/study/data/destination.h"
#include "base/draft_file.h"
#include "base/is_there.h"
#include "base/not_saved.h"
#include "base/text.h"

#include <algorithm>

namespace ridgepoint {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::hours longestLag{1};

Backup keep(const StudySetup& setup, BackupKind kind) {
    const Moment now = setup.clock();
    return writeBackup(setup.storeFile(), nextBackupFile(setup.home, now.studyDay, kind), now);
}

// A daily backup carries the time of the last change that it holds, so no clock need be trusted to compare them.
bool isDue(const StudySetup& setup, fs::file_time_type lastChange, BackupOccasion occasion) {
    const std::vector<KeptBackup> kept = keptBackups(setup);
    const auto last = std::ranges::find(kept, BackupKind::Daily, &KeptBackup::kind);
    if (last == kept.end() || last->day != setup.clock().studyDay) return true;
    std::error_code gone;
    const fs::file_time_type held = fs::last_write_time(last->file, gone);
    if (gone) return true;
    return occasion == BackupOccasion::Leaving ? lastChange != held : std::chrono::abs(lastChange - held) >= longestLag;
}

}  // namespace

Store openWithoutCheck(const StudySetup& setup) {
    return Store(setup.storeFile(), StoreCheck::Identity, [setup] { backUpBeforeUpgrade(setup); });
}

Backup backUp(const StudySetup& setup, const fs::path& file) {
    openWithoutCheck(setup);  // a new user has none yet
    if (file.empty()) return keep(setup, BackupKind::Manual);
    const Moment now = setup.clock();
    const std::string usualName = fmt::format("ridgepoint-{}.db", isoDate(now.studyDay));
    return writeBackup(setup.storeFile(), destination(setup, file, usualName), now);
}

void backUpIfDue(const StudySetup& setup, BackupOccasion occasion) {
    if (!isThere(setup.storeFile())) return;
    std::error_code ignored;
    const auto lastChange = std::max(fs::last_write_time(setup.storeFile(), ignored), lastFileChange(setup.home));
    if (!isDue(setup, lastChange, occasion)) return;
    if (!openWithoutCheck(setup).lastSummary()) return;  // nothing has been done yet

    try {
        fs::last_write_time(keep(setup, BackupKind::Daily).file, lastChange, ignored);
    } catch (const NotSaved& failure) {
        // "Not saved" would be taken for a word on what the user has just done.
        throw missing("Today's backup could not be made in {}: {}.", backupFolder(setup.home).string(),
                      failure.cause());
    }
    rotateBackups(setup.home);
    removeAbandonedDrafts(backupFolder(setup.home));
    removeAbandonedDrafts(setup.home);
}

void backUpBeforeUpgrade(const StudySetup& setup) { keep(setup, BackupKind::BeforeUpgrade); }

std::vector<KeptBackup> keptBackups(const StudySetup& setup) { return listBackups(setup.home); }

std::optional<Backup> newestGoodBackup(const StudySetup& setup) {
    for (const KeptBackup& kept : keptBackups(setup)) {
        try {
            return checkBackup(kept.file);
        } catch (const Error&) {
            continue;
        }
    }
    return std::nullopt;
}

std::string backupText(const Backup& backup) {
    const std::string reviews = counted(backup.reviews, "review");
    const std::string labRuns = counted(backup.labRuns, "lab run");
    if (!backup.made) return fmt::format("a plain copy of a store, with {} and {}", reviews, labRuns);
    return fmt::format("made on {}, with {}, {} and {}", isoDate(backup.made->studyDay), reviews, labRuns,
                       counted(backup.files, "file"));
}

std::string savedBackupText(const Backup& made) {
    std::string text = fmt::format("Saved and verified {}, {}.", made.file.string(), backupText(made));
    for (const std::string& reason : made.leftOut) text += "\nLeft out: " + reason;
    return text;
}

}  // namespace ridgepoint
