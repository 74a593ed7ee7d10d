#pragma once

#include "base/day.h"

#include <cstdint>
#include <string>
#include <vector>

namespace ridgepoint {

struct AllDayEvent {
    std::string uid;
    Day date;
    std::string summary;
    std::string description{};
    int sequence = 0;
};

// As iCalendar (RFC 5545). `stampSeconds` is the Unix time at which it is written.
[[nodiscard]] std::string calendarText(const std::vector<AllDayEvent>& events, std::int64_t stampSeconds);

}  // namespace ridgepoint
