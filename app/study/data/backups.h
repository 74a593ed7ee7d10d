#pragma once

#include "app/store/backup_file.h"
#include "app/study/study.h"

namespace ridgepoint {

// These open the store for themselves, so any thread may call them. A long history takes a fraction of a second.

// Creates or migrates it if need be. The check for damage is left to the caller, who is about to read all of it.
Store openWithoutCheck(const StudySetup& setup);

// Of the store, the lab files and the own content; read back and compared before it gets its name.
// With no file named it goes among the kept ones, and is never rotated out.
Backup backUp(const StudySetup& setup, const std::filesystem::path& file = {});

enum class BackupOccasion {
    Working,  // due if today has none, or if the last is an hour behind
    Leaving,  // due after any change too
};
// The daily backup. It is cheap when none is due. Throws if one was due and could not be made.
void backUpIfDue(const StudySetup& setup, BackupOccasion occasion);
void backUpBeforeUpgrade(const StudySetup& setup);

// Those in the user's folder, newest first. They are not opened: checkBackup does that.
[[nodiscard]] std::vector<KeptBackup> keptBackups(const StudySetup& setup);
[[nodiscard]] std::optional<Backup> newestGoodBackup(const StudySetup& setup);

// "made on 2027-01-04, with 120 reviews, 3 lab runs and 5 files".
[[nodiscard]] std::string backupText(const Backup& backup);
// For one just made: where it is, what it holds, and a line for each file that was left out.
[[nodiscard]] std::string savedBackupText(const Backup& made);

}  // namespace ridgepoint
