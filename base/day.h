#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace ridgepoint {

// A date on the user's own calendar, with no time and no zone.
using Day = std::chrono::sys_days;
using Days = std::chrono::days;

// Only YYYY-MM-DD: any other order of day and month is ambiguous.
[[nodiscard]] std::optional<Day> parseDay(std::string_view text);
[[nodiscard]] std::string isoDate(Day day);
// "Mon 4 Jan".
[[nodiscard]] std::string shortDate(Day day);
// Monday is 0.
[[nodiscard]] int weekdayIndex(Day day);
// "Monday" for 0.
[[nodiscard]] std::string_view weekdayName(int index);
[[nodiscard]] inline int daysBetween(Day from, Day to) { return static_cast<int>((to - from).count()); }
// "today", "tomorrow", "in 21 days", "3 days ago".
[[nodiscard]] std::string daysAwayText(int days);
// Rounded up.
[[nodiscard]] int wholeMinutes(double seconds);
// "45 min", "2 h", "1 h 30 min".
[[nodiscard]] std::string durationText(int minutes);

}  // namespace ridgepoint
