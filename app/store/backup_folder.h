#pragma once

#include "base/day.h"

#include <filesystem>
#include <vector>

namespace ridgepoint {

// The backups in a user's folder, known by their names alone: "backups/2027-01-04-daily-17.db".

enum class BackupKind { Daily, Manual, BeforeUpgrade };

struct KeptBackup {
    std::filesystem::path file;
    Day day;
    BackupKind kind = BackupKind::Daily;
    int number = 0;  // it orders them, whatever the clock said
};

// "daily", "manual", "before-upgrade".
[[nodiscard]] std::string_view kindName(BackupKind kind);
[[nodiscard]] std::filesystem::path backupFolder(const std::filesystem::path& home);
// Newest first.
[[nodiscard]] std::vector<KeptBackup> listBackups(const std::filesystem::path& home);
[[nodiscard]] std::filesystem::path nextBackupFile(const std::filesystem::path& home, Day day, BackupKind kind);
// Of the daily ones it keeps the three newest, the last of each of seven days and the last of each of eight weeks.
void rotateBackups(const std::filesystem::path& home);

}  // namespace ridgepoint
