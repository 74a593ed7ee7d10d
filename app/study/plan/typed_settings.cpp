#include "app/study/plan/typed_settings.h"

#include "base/error.h"
#include "base/names.h"
#include "base/text.h"
#include "drills/typed_quantity.h"

#include <cmath>

namespace ridgepoint {
namespace {

constexpr int furthestDays = 730;
constexpr int fewestMinutes = 10;

// "1:30", "1h30", "1 h 30 min" or "20m": as clocks and calendars write it, and not as the answers to drills do.
std::optional<double> clockMinutes(std::string_view typed) {
    std::string text = replaced(replaced(lowercase(trimmed(typed)), " ", ""), "h", ":");
    for (const std::string_view unit : {"mins", "min", "m"}) {
        if (!text.ends_with(unit)) continue;
        text.resize(text.size() - unit.size());
        if (const auto minutes = parseNumber<unsigned>(text)) return *minutes;
        break;
    }
    const std::vector<std::string> parts = split(text, ':');
    if (parts.size() != 2) return std::nullopt;
    const auto hours = parseNumber<unsigned>(parts[0]);
    const auto minutes = parseNumber<unsigned>(parts[1]);
    return hours && minutes && *minutes < 60 ? std::optional(*hours * 60.0 + *minutes) : std::nullopt;
}

std::optional<double> typedMinutes(std::string_view typed, const std::string& bareUnit) {
    if (const std::optional<double> minutes = clockMinutes(typed)) return minutes;
    try {
        const Quantity time = readQuantity(typed, bareUnit).value;
        return time.dimension == inSeconds(1).dimension ? std::optional(time.value / 60) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

}  // namespace

Day readComingDate(std::string_view typed, Day today) {
    if (trimmed(typed).empty()) throw badInput("Give the date, as in {}.", isoDate(today + Days(21)));
    const auto date = parseDay(typed);
    if (!date)
        throw badInput("\"{}\" is not a date. Write year, month and day, as in {}.", typed, isoDate(today + Days(21)));
    if (*date < today) throw badInput("{} is in the past. Give {} or a later date.", isoDate(*date), isoDate(today));
    if (daysBetween(today, *date) > furthestDays)
        throw badInput("{} is more than two years away. Check the year, or give a nearer date.", isoDate(*date));
    return *date;
}

int readDailyMinutes(std::string_view hours) {
    const auto minutes = typedMinutes(hours, "h");
    if (!minutes) throw badInput("Cannot read \"{}\" as hours. Write them as 2, 1.5, 1:30 or 90 min.", hours);
    if (*minutes < 0 || *minutes > mostDailyMinutes)
        throw badInput("A day cannot hold \"{}\" hours of study. Give 0 to {} hours, or minutes as in \"30 min\".",
                       trimmed(hours), mostDailyMinutes / 60);
    if (*minutes > 0 && std::lround(*minutes) < fewestMinutes)
        throw badInput("Nothing fits in under {0} minutes. Give at least {0} min, or 0 for a day off.", fewestMinutes);
    return static_cast<int>(std::lround(*minutes));
}

int readMinutes(std::string_view typed) {
    const auto minutes = typedMinutes(typed, "min");
    if (!minutes || *minutes < 1 || *minutes > mostDailyMinutes)
        throw badInput("Cannot take \"{}\" as minutes. Give 1 to {}, as in 20 or 1:30.", typed, mostDailyMinutes);
    return static_cast<int>(std::lround(*minutes));
}

std::string readDaysMeant(std::string_view typed, Day today) {
    const std::string_view text = trimmed(typed);
    if (text.empty()) return "";
    if (text.front() >= '0' && text.front() <= '9') return isoDate(readComingDate(text, today));
    if (lowercase(text) == "today") return isoDate(today);
    if (lowercase(text) == "tomorrow") return isoDate(today + Days(1));

    std::vector<Names> weekdays;
    for (int index = 0; index < 7; ++index) {
        const std::string name = lowercase(weekdayName(index));
        weekdays.push_back({name, name + "s", name.substr(0, 3), name.substr(0, 4), name.substr(0, 5)});
    }
    return std::string(weekdayName(static_cast<int>(matchName("weekday", text, weekdays))));
}

}  // namespace ridgepoint
