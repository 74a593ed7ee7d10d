#pragma once

#include "app/study/study.h"

// What may be known of an interview beyond its date. Each change is one undoable action, and says what it did.
namespace ridgepoint {

struct RoundDate {
    std::string id;
    std::string name;
    Day date;
    bool isOwn = false;  // else it is the interview's date
};

// In the track's order.
[[nodiscard]] std::vector<RoundDate> roundDates(Study& study, const Interview& interview);
// Not after the interview's own date. An empty date puts the round back on that.
std::string setRoundDate(Study& study, int interview, std::string_view round, std::string_view date);
// An empty name, or "none", takes it away.
std::string setTeamGpu(Study& study, int interview, std::string_view gpu);

}  // namespace ridgepoint
