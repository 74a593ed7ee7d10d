#pragma once

#include "app/study/data/backups.h"

namespace ridgepoint {

// Neither deletes anything. Every open Study, in any program, follows to the new store by itself.

struct Restoration {
    Backup backup;
    std::filesystem::path setAside;  // the folder with all that was replaced; empty if nothing was
    std::vector<std::string> filesKept;  // newer than the backup's, and left in place as only the store was damaged
};

// Throws, with nothing changed, unless the file is a whole backup or a whole copy of a store.
Restoration restoreBackup(const StudySetup& setup, const std::filesystem::path& file);
// Whole sentences on what came back, and where the rest went.
[[nodiscard]] std::string restorationText(const Restoration& restoration);

// Sets the store and its backups aside, and returns the folder that they went to. Lab files and own content stay.
std::filesystem::path startAfresh(const StudySetup& setup);

}  // namespace ridgepoint
