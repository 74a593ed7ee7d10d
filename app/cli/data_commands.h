#pragma once

#include "app/cli/command.h"

namespace ridgepoint::cli {

// Names the newest good backup, and the command that restores it.
[[nodiscard]] Reply damagedStoreReply(const DamagedStore& damage, const StudySetup& setup);
// The daily backup, if the command used the store. A failure is a note, as the command itself is done.
void backUpAfterCommand(const Study& study, const Console& console);

}  // namespace ridgepoint::cli
