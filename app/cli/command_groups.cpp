#include "app/cli/command_groups.h"

#include <algorithm>

namespace ridgepoint::cli {

Commands allCommands() {
    Commands all;
    for (const auto& group :
         {interviewCommands, dayCommands,     planCommands,       placementCommands,  readyCommands,
          topicCommands,     readingCommands, referenceCommands,  drillCommands,      chainCommands,
          questionCommands,  cardCommands,    cardFileCommands,   cardReviewCommands, statsCommands,
          labCommands,       labRunCommands,  labHistoryCommands, profileCommands,    backendCommands,
          companyCommands,   mockCommands,    storyCommands,      calcCommands,       contentCommands,
          dataCommands,      doctorCommands,  shellCommands})
        std::ranges::move(group(), std::back_inserter(all));
    return all;
}

}  // namespace ridgepoint::cli
