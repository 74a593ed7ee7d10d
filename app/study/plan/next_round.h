#pragma once

#include "app/study/plan/interviews.h"

namespace ridgepoint {

struct NextRound {
    std::string companyName;
    std::string names;  // of the rounds on that date
    Day date;
    int daysLeft = 0;
};

// The nearest round with a date of its own, if it comes before every interview's last day.
[[nodiscard]] std::optional<NextRound> nextRound(Study& study);

}  // namespace ridgepoint
