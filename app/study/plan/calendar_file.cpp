#include "app/study/plan/calendar_file.h"

#include "base/characters.h"
#include "base/text.h"

#include <fmt/format.h>

namespace ridgepoint {
namespace {

std::string escaped(std::string_view text) {
    std::string result;
    for (const char letter : text) {
        if (letter == '\\' || letter == ';' || letter == ',') result += '\\';
        if (letter == '\n') result += "\\n";
        const bool isControl = (static_cast<unsigned char>(letter) < ' ' && letter != '\t') || letter == '\x7f';
        if (!isControl) result += letter;
    }
    return result;
}

// No line is over 75 octets, and none is cut inside a character.
std::string folded(std::string_view line) {
    constexpr std::size_t longest = 75;
    constexpr std::size_t longestCharacter = 4;
    std::string text;
    for (std::size_t room = longest; line.size() > room; room = longest - 1) {
        std::size_t cut = room;
        while (cut + longestCharacter > room && continuesCharacter(line[cut])) --cut;
        text.append(line.substr(0, cut)).append("\r\n ");
        line.remove_prefix(cut);
    }
    return text.append(line).append("\r\n");
}

std::string dateText(Day day) { return replaced(isoDate(day), "-", ""); }

std::string stampText(std::int64_t unixSeconds) {
    const std::chrono::sys_seconds moment{std::chrono::seconds(unixSeconds)};
    const Day day = std::chrono::floor<Days>(moment);
    const std::chrono::hh_mm_ss time(moment - day);
    return fmt::format("{}T{:02}{:02}{:02}Z", dateText(day), time.hours().count(), time.minutes().count(),
                       time.seconds().count());
}

}  // namespace

std::string calendarText(const std::vector<AllDayEvent>& events, std::int64_t stampSeconds) {
    std::string text = "BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//Ridgepoint//Plan//EN\r\n";
    for (const AllDayEvent& event : events) {
        text += "BEGIN:VEVENT\r\n" + folded("UID:" + escaped(event.uid));
        text +=
            fmt::format("DTSTAMP:{}\r\nSEQUENCE:{}\r\nDTSTART;VALUE=DATE:{}\r\nDTEND;VALUE=DATE:{}\r\n",
                        stampText(stampSeconds), event.sequence, dateText(event.date), dateText(event.date + Days(1)));
        text += folded("SUMMARY:" + escaped(event.summary));
        if (!event.description.empty()) text += folded("DESCRIPTION:" + escaped(event.description));
        text += "TRANSP:TRANSPARENT\r\nEND:VEVENT\r\n";
    }
    return text + "END:VCALENDAR\r\n";
}

}  // namespace ridgepoint
