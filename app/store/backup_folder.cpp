#include "app/store/backup_folder.h"

#include "base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

namespace ridgepoint {
namespace {

namespace fs = std::filesystem;

constexpr std::array kinds{BackupKind::Daily, BackupKind::Manual, BackupKind::BeforeUpgrade};
constexpr int newestKept = 3;
constexpr std::size_t daysKept = 7;
constexpr std::size_t weeksKept = 8;

std::string nameOf(Day day, BackupKind kind, int number) {
    return fmt::format("{}-{}-{}.db", isoDate(day), kindName(kind), number);
}

std::optional<KeptBackup> backupNamed(const fs::path& file) {
    const std::string stem = file.stem();
    const auto day = parseDay(stem.substr(0, std::string_view("2027-01-04").size()));
    const auto number = parseNumber<int>(stem.substr(stem.rfind('-') + 1));
    if (!day || !number) return std::nullopt;
    for (const BackupKind kind : kinds)
        if (file.filename() == nameOf(*day, kind, *number)) return KeptBackup{file, *day, kind, *number};
    return std::nullopt;
}

// True for the first backup of each of the first `most` periods.
bool opensPeriod(std::set<Day>& periods, Day period, std::size_t most) {
    return periods.size() < most && periods.insert(period).second;
}

}  // namespace

std::string_view kindName(BackupKind kind) {
    constexpr std::array<std::string_view, kinds.size()> names{"daily", "manual", "before-upgrade"};
    return names.at(static_cast<std::size_t>(kind));
}

fs::path backupFolder(const fs::path& home) { return home / "backups"; }

std::vector<KeptBackup> listBackups(const fs::path& home) {
    std::vector<KeptBackup> backups;
    std::error_code absent;
    for (const auto& entry : fs::directory_iterator(backupFolder(home), absent))
        if (auto backup = backupNamed(entry.path())) backups.push_back(std::move(*backup));
    std::ranges::sort(backups, std::greater{}, &KeptBackup::number);
    return backups;
}

fs::path nextBackupFile(const fs::path& home, Day day, BackupKind kind) {
    const std::vector<KeptBackup> backups = listBackups(home);
    return backupFolder(home) / nameOf(day, kind, backups.empty() ? 1 : backups.front().number + 1);
}

void rotateBackups(const fs::path& home) {
    int newer = 0;
    std::set<Day> days;
    std::set<Day> weeks;
    for (const KeptBackup& backup : listBackups(home)) {
        if (backup.kind != BackupKind::Daily) continue;
        const bool isAmongNewest = newer++ < newestKept;
        const bool isLastOfDay = opensPeriod(days, backup.day, daysKept);
        const bool isLastOfWeek = opensPeriod(weeks, backup.day - Days(weekdayIndex(backup.day)), weeksKept);
        std::error_code ignored;  // one too many does no harm
        if (!isAmongNewest && !isLastOfDay && !isLastOfWeek) fs::remove(backup.file, ignored);
    }
}

}  // namespace ridgepoint
