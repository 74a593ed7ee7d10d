#include "app/study/plan/calendar_file.h"
#include "app/study/plan/interview_details.h"
#include "app/study/plan/plan_export.h"
#include "app/study/plan/today.h"
#include "base/files.h"
#include "tests/support/catch.h"
#include "tests/support/user.h"
#include "tests/support/zone.h"

#include <libical/ical.h>

using namespace ridgepoint;
using test::mentions;

namespace {

struct ParsedEvent {
    std::string start;
    std::string end;
    std::string summary;
    std::string description;
    int sequence = 0;
    bool operator==(const ParsedEvent&) const = default;
};

// As libical reads it, by UID.
std::map<std::string, ParsedEvent> parsed(const std::string& text) {
    const std::unique_ptr<icalcomponent, decltype(&icalcomponent_free)> calendar(icalparser_parse_string(text.c_str()),
                                                                                 icalcomponent_free);
    REQUIRE(calendar != nullptr);
    REQUIRE(icalrestriction_check(calendar.get()) == 1);
    REQUIRE(icalcomponent_count_errors(calendar.get()) == 0);
    const auto orEmpty = [](const char* value) { return std::string(value != nullptr ? value : ""); };
    std::map<std::string, ParsedEvent> events;
    for (icalcomponent* event = icalcomponent_get_first_component(calendar.get(), ICAL_VEVENT_COMPONENT);
         event != nullptr; event = icalcomponent_get_next_component(calendar.get(), ICAL_VEVENT_COMPONENT)) {
        REQUIRE(icaltime_is_date(icalcomponent_get_dtstart(event)));
        REQUIRE(icaltime_is_utc(icalcomponent_get_dtstamp(event)));
        const ParsedEvent read{icaltime_as_ical_string(icalcomponent_get_dtstart(event)),
                               icaltime_as_ical_string(icalcomponent_get_dtend(event)),
                               orEmpty(icalcomponent_get_summary(event)), orEmpty(icalcomponent_get_description(event)),
                               icalcomponent_get_sequence(event)};
        REQUIRE(events.emplace(orEmpty(icalcomponent_get_uid(event)), read).second);
    }
    return events;
}

std::string summaryReadBack(const std::string& summary) {
    return parsed(calendarText({{"id", parseDay("2027-01-31").value(), summary}}, 0)).at("id").summary;
}

struct Exporter : test::User {
    Study study{setup()};
    std::string message;

    Exporter() { beginStudy(study, {"NVIDIA", "", "2027-01-31"}, "1"); }

    std::map<std::string, ParsedEvent> exported() {
        message = exportCalendar(study, plan(study), home.path() / "plan.ics");
        return parsed(readFile(home.path() / "plan.ics"));
    }
};

const std::string interviewId = "interview-1-nvidia@ridgepoint";

}  // namespace

TEST_CASE("libical reads back punctuation and line breaks and text that is folded anywhere") {
    for (const char* text : {"GEMM, tiles; part 2", "two\nlines", "a\\n: b", "x\nEND:VEVENT\nBEGIN:VEVENT"})
        CHECK(summaryReadBack(text) == text);
    for (const char* piece : {"a", "é", "a b", "€", "😀", ";"}) {
        std::string text;
        for (int count = 0; count < 160; ++count) CHECK(summaryReadBack(text += piece) == text);
    }
}

TEST_CASE("libical finds each day of the plan on its date in any zone") {
    const test::InZone zone(GENERATE("Pacific/Kiritimati", "America/Los_Angeles"));
    Exporter user;
    const auto events = user.exported();
    CHECK(events.at(interviewId).start == "20270131");
    CHECK(events.at(interviewId).end == "20270201");
    const Plan laid = plan(user.study);
    CHECK(events.size() == laid.days.size() + 1);
    for (const PlanDay& day : laid.days) {
        const ParsedEvent& event = events.at(fmt::format("study-{}@ridgepoint", isoDate(day.date)));
        CHECK(event.start == fmt::format("202701{}", isoDate(day.date).substr(8)));
        for (const Task& task : day.tasks) CHECK_THAT(event.description, mentions(task.title));
    }
}

TEST_CASE_METHOD(Exporter, "libical finds the same ids after a move and a higher sequence only on what changed") {
    setRoundDate(study, 1, "cpp", "2027-01-20");
    const auto before = exported();
    CHECK(exported() == before);
    moveInterview(study, 1, "2027-02-03");
    const auto after = exported();
    CHECK(after.at(interviewId).start == "20270203");
    CHECK(after.at("interview-1-nvidia-cpp@ridgepoint").sequence == 0);
    for (const auto& [id, was] : before) {
        ParsedEvent now = after.at(id);
        const int sequence = std::exchange(now.sequence, 0);
        CHECK(sequence == (now == was ? 0 : 1));
    }
    CHECK_THAT(message, mentions("does not remove a day"));
}
