#pragma once

#include "app/study/study.h"

// The time that the user has. Each change is one undoable action, and says what it did.
namespace ridgepoint {

// "2" or "1:30", which reads back as the same minutes.
[[nodiscard]] std::string hoursAsTyped(int minutes);

// `hours` is such as "2", "1.5", "1,5", "1:30" or "90 min". `on` is empty for every day, a weekday or a date.
std::string setHours(Study& study, std::string_view hours, std::string_view on = {});

// As typed. A weekday that is left empty has the usual hours.
struct WeekHours {
    std::string usual;
    std::array<std::string, 7> byWeekday{};  // Monday first
};
std::string setWeekHours(Study& study, const WeekHours& typed);

// For the weekday of `day`, and for `day` itself even if it had hours of its own.
std::string setWeekdayHours(Study& study, std::string_view hours, Day day);
// With an empty `last`, for the one date.
std::string setHoursOnDates(Study& study, std::string_view hours, std::string_view first, std::string_view last = {});
// Those dates have their weekdays' hours again.
std::string resetHoursOnDates(Study& study, Day first, Day last);
// Days off stay so.
std::string addHalfHourADay(Study& study);

// Dates in a row that have the same hours of their own.
struct HoursException {
    Day first;
    Day last;
    int minutes = 0;

    // "Mon 4 Jan", or "Mon 4 Jan to Fri 8 Jan".
    [[nodiscard]] std::string datesText() const;
};
// From today on.
[[nodiscard]] std::vector<HoursException> hoursExceptions(Study& study);

}  // namespace ridgepoint
