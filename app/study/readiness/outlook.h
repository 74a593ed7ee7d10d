#pragma once

#include "app/study/readiness/ready.h"
#include "curriculum/task.h"

// Where the plan leads, and what would take the user further.
namespace ridgepoint {

// A topic that would raise a company's readiness, and where to begin on it.
struct Boost {
    std::string topic;
    std::string title;
    double gain = 0;  // of readiness, once all its items are ticked
    int minutes = 0;  // that those take
    Task start;  // a lesson, drill, question or lab
};

// The three largest, largest first.
[[nodiscard]] std::vector<Boost> topBoosts(Study& study, const CompanyReadiness& readiness);

// What another half hour on each day of study would buy.
struct HalfHourMore {
    struct Gain {
        std::string company;  // its id
        double from = 0;  // readiness on the day
        double to = 0;
    };

    int minutes = 0;  // of work that is left out now
    std::vector<Gain> gains;  // for each interview ahead
    std::string text;  // in a sentence; empty where all fits already
};

// `laid` is the plan as it stands. It takes two forecasts, which cost many times what a plan does.
[[nodiscard]] HalfHourMore halfHourMore(Study& study, const Plan& laid);

}  // namespace ridgepoint
