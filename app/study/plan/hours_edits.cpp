#include "app/study/plan/hours_edits.h"

#include "app/study/plan/typed_settings.h"
#include "base/text.h"

#include <algorithm>

namespace ridgepoint {
namespace {

constexpr int noneOfItsOwn = -1;

std::string saved(Study& study, const std::string& summary, const std::vector<HoursChange>& changes) {
    study.record(summary, [&](Action& action) {
        for (const HoursChange& change : changes) action.add(change);
    });
    return summary + ".";
}

std::vector<HoursChange> changesOf(const HoursException& dates) {
    std::vector<HoursChange> changes;
    for (Day day = dates.first; day <= dates.last; day += Days(1)) changes.push_back({isoDate(day), dates.minutes});
    return changes;
}

std::string summaryOf(int minutes, std::string_view when) {
    return minutes == 0 ? fmt::format("Took {} off", when) : fmt::format("Set {} for {}", durationText(minutes), when);
}

}  // namespace

std::string hoursAsTyped(int minutes) {
    return minutes % 60 == 0 ? std::to_string(minutes / 60) : fmt::format("{}:{:02}", minutes / 60, minutes % 60);
}

std::string setHours(Study& study, std::string_view hours, std::string_view on) {
    const int minutes = readDailyMinutes(hours);
    const std::string days = readDaysMeant(on, study.studyDay());
    const auto date = parseDay(days);
    const std::string when = days.empty() ? "a day" : "on " + (date ? shortDate(*date) : days + "s");
    std::string summary = fmt::format("Set {} {}", durationText(minutes), when);
    study.record(summary, [&](Action& action) { action.add(HoursChange{days, minutes}); });
    return summary;
}

std::string setWeekHours(Study& study, const WeekHours& typed) {
    const int usual = readDailyMinutes(typed.usual);
    std::vector<HoursChange> changes{{"", usual}};
    int week = 0;
    for (int weekday = 0; weekday < 7; ++weekday) {
        const std::string_view hours = trimmed(typed.byWeekday.at(weekday));
        changes.push_back({std::string(weekdayName(weekday)), hours.empty() ? noneOfItsOwn : readDailyMinutes(hours)});
        week += hours.empty() ? usual : changes.back().minutes;
    }
    return saved(study, fmt::format("Set {} a week", durationText(week)), changes);
}

std::string setWeekdayHours(Study& study, std::string_view hours, Day day) {
    const int minutes = readDailyMinutes(hours);
    const std::string weekday(weekdayName(weekdayIndex(day)));
    return saved(study, summaryOf(minutes, weekday + "s"), {{weekday, minutes}, {isoDate(day), noneOfItsOwn}});
}

std::string setHoursOnDates(Study& study, std::string_view hours, std::string_view first, std::string_view last) {
    const Day from = readComingDate(trimmed(first), study.studyDay());
    const Day to = trimmed(last).empty() ? from : readComingDate(trimmed(last), study.studyDay());
    if (to < from) throw badInput("{} comes before {}. Give the earlier date first.", isoDate(to), isoDate(from));
    const HoursException dates{from, to, readDailyMinutes(hours)};
    return saved(study, summaryOf(dates.minutes, dates.datesText()), changesOf(dates));
}

std::string resetHoursOnDates(Study& study, Day first, Day last) {
    const HoursException dates{first, last, noneOfItsOwn};
    return saved(study, "Went back to the usual hours for " + dates.datesText(), changesOf(dates));
}

std::string addHalfHourADay(Study& study) {
    constexpr int halfHour = 30;
    return study.alone([&] {
        const Availability hours = study.progress().availability;
        std::vector<HoursChange> changes;
        const auto lengthen = [&](std::string_view days, int minutes) {
            if (minutes > 0) changes.push_back({std::string(days), std::min(minutes + halfHour, mostDailyMinutes)});
        };
        lengthen("", hours.usualMinutes);
        for (int weekday = 0; weekday < 7; ++weekday)
            lengthen(weekdayName(weekday), hours.byWeekday.at(weekday).value_or(0));
        for (const auto& [date, minutes] : hours.byDate)
            if (date >= study.studyDay()) lengthen(isoDate(date), minutes);
        if (changes.empty()) throw badInput("Every day is a day off. Give some of them hours first.");
        return saved(study, "Added half an hour to each day of study", changes);
    });
}

std::string HoursException::datesText() const {
    return first == last ? shortDate(first) : shortDate(first) + " to " + shortDate(last);
}

std::vector<HoursException> hoursExceptions(Study& study) {
    const Day today = study.studyDay();
    std::vector<HoursException> runs;
    for (const auto& [date, minutes] : study.progress().availability.byDate) {
        if (date < today) continue;
        if (!runs.empty() && runs.back().last + Days(1) == date && runs.back().minutes == minutes)
            runs.back().last = date;
        else
            runs.push_back({date, date, minutes});
    }
    return runs;
}

}  // namespace ridgepoint
