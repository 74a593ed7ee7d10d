#include "app/study/data/destination.h"

#include "app/store/backup_folder.h"
#include "app/store/user_files.h"

namespace ridgepoint {

namespace fs = std::filesystem;

void checkMayOverwrite(const StudySetup& setup, const fs::path& file) {
    std::error_code absent;
    const fs::path journal = weakly_canonical(setup.storeFile(), absent).string() + "-journal";
    if (equivalent(file, setup.storeFile(), absent) || weakly_canonical(absolute(file), absent) == journal)
        throw badInput("{} is your store itself. Name another file.", file.string());
    for (const KeptBackup& kept : listBackups(setup.home))
        if (equivalent(file, kept.file, absent))
            throw badInput("{} is one of your backups. Name another file.", file.string());
}

fs::path destination(const StudySetup& setup, const fs::path& named, const std::string& usualName) {
    std::error_code absent;
    fs::path file = is_directory(named, absent) || !named.has_filename() ? named / usualName : named;
    checkMayOverwrite(setup, file);
    if (isUserFileName(relative(absolute(file), setup.home, absent)))
        throw badInput("{} is among your lab files and content, so every backup would hold it. Name another place.",
                       file.string());
    return file;
}

}  // namespace ridgepoint
