#include "base/day.h"

#include "base/text.h"

#include <fmt/core.h>

#include <array>
#include <cmath>

namespace ridgepoint {

using std::chrono::year_month_day;

std::optional<Day> parseDay(std::string_view text) {
    const auto parts = split(trimmed(text), '-');
    if (parts.size() != 3 || parts[0].size() != 4 || parts[1].size() > 2 || parts[2].size() > 2) return std::nullopt;
    const auto year = parseNumber<int>(parts[0]);
    const auto month = parseNumber<unsigned>(parts[1]);
    const auto day = parseNumber<unsigned>(parts[2]);
    if (!year || !month || !day) return std::nullopt;
    const year_month_day date{std::chrono::year(*year), std::chrono::month(*month), std::chrono::day(*day)};
    if (!date.ok()) return std::nullopt;
    return Day(date);
}

std::string isoDate(Day day) {
    const year_month_day date(day);
    return fmt::format("{:04}-{:02}-{:02}", int(date.year()), unsigned(date.month()), unsigned(date.day()));
}

std::string shortDate(Day day) {
    constexpr std::array months{"Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};
    const year_month_day date(day);
    return fmt::format("{} {} {}", weekdayName(weekdayIndex(day)).substr(0, 3), unsigned(date.day()),
                       months.at(unsigned(date.month()) - 1));
}

int weekdayIndex(Day day) { return static_cast<int>(std::chrono::weekday(day).iso_encoding()) - 1; }

std::string_view weekdayName(int index) {
    constexpr std::array names{"Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"};
    return names.at(index);
}

std::string daysAwayText(int days) {
    if (days == 0) return "today";
    if (days == 1) return "tomorrow";
    return days > 0 ? "in " + counted(days, "day") : counted(-days, "day") + " ago";
}

int wholeMinutes(double seconds) { return static_cast<int>(std::ceil(seconds / 60)); }

std::string durationText(int minutes) {
    if (minutes < 60) return fmt::format("{} min", minutes);
    if (minutes % 60 == 0) return fmt::format("{} h", minutes / 60);
    return fmt::format("{} h {} min", minutes / 60, minutes % 60);
}

}  // namespace ridgepoint
