#pragma once

#include "base/day.h"

#include <string>
#include <string_view>

// Dates and hours as users type them. Each throws a bad-input error that says what to type instead.
namespace ridgepoint {

constexpr int mostDailyMinutes = 16 * 60;

// From `today` to two years on.
[[nodiscard]] Day readComingDate(std::string_view typed, Day today);
[[nodiscard]] int readDailyMinutes(std::string_view hours);
// A bare number is minutes. From 1 to a day's most.
[[nodiscard]] int readMinutes(std::string_view typed);
// As HoursChange::appliesTo: empty, a weekday's full name, or a date.
[[nodiscard]] std::string readDaysMeant(std::string_view typed, Day today);

}  // namespace ridgepoint
