#include "app/study/clock.h"

#include "app/study/plan/today.h"
#include "app/study/practice/practice.h"
#include "app/study/practice/statistics.h"
#include "app/study/undo.h"
#include "tests/support/berlin.h"
#include "tests/support/catch.h"
#include "tests/support/user.h"
#include "tests/support/zone.h"

using namespace ridgepoint;

namespace {

using test::InBerlin;

std::string studyDayAtUtc(std::string_view date, int hour, int minute) {
    const std::chrono::sys_seconds instant = *parseDay(date) + std::chrono::hours(hour) + std::chrono::minutes(minute);
    return isoDate(momentAt(instant.time_since_epoch().count()).studyDay);
}

struct Berliner : InBerlin, test::User {
    Study study{setup()};

    void answerAt(const std::string& time) {
        localTime = time;
        const Problem problem = nextProblem(study, "ridge-point", 1);
        answerProblem(study, problem, expectedText(problem.key));
    }

    CardState card() { return *study.progress().card("drill:ridge-point"); }
};

}  // namespace

TEST_CASE_METHOD(InBerlin, "The study day turns at four in the morning") {
    CHECK(isoDate(localMoment("2027-01-12T03:59").studyDay) == "2027-01-11");
    CHECK(isoDate(localMoment("2027-01-12T04:00").studyDay) == "2027-01-12");
}

TEST_CASE_METHOD(InBerlin, "The study days that hold a change of the clocks are 23 and 25 hours long") {
    CHECK(studyDayAtUtc("2027-03-28", 1, 59) == "2027-03-27");
    CHECK(studyDayAtUtc("2027-03-28", 2, 0) == "2027-03-28");
    CHECK(studyDayAtUtc("2027-10-31", 2, 59) == "2027-10-30");
    CHECK(studyDayAtUtc("2027-10-31", 3, 0) == "2027-10-31");
}

TEST_CASE("A time that is none is refused") {
    CHECK_THROWS_WITH(localMoment(GENERATE("soon", "2027-01-04T25:00", "2027-13-01T09:00")),
                      test::mentions("RIDGEPOINT_NOW"));
}

TEST_CASE_METHOD(Berliner, "At the turn of the day the card and the list and the plan and the streak agree") {
    const auto agreeOn = [&](const char* date, int streak) {
        const Day day = parseDay(date).value();
        CHECK(card().lastDay == day);
        CHECK(today(study).date == day);
        CHECK(plan(study).days.front().date == day);
        CHECK(statistics(study).streak == streak);
    };
    answerAt("2027-01-12T03:59");
    agreeOn("2027-01-11", 1);
    answerAt("2027-01-12T04:00");
    agreeOn("2027-01-12", 2);
    undo(study);
    localTime = "2027-01-12T03:59";
    agreeOn("2027-01-11", 1);
}

TEST_CASE_METHOD(Berliner, "A review keeps its study day in winter and after a move to another zone") {
    answerAt("2027-07-01T04:30");  // 02:30 UTC, which is the evening before in Los Angeles
    const test::InZone moved(GENERATE("Europe/Berlin", "America/Los_Angeles"));
    localTime = "2027-12-01T12:00";
    Study later(setup());
    CHECK(isoDate(later.log().reviews.at(0).when.studyDay) == "2027-07-01");
    CHECK(isoDate(later.progress().card("drill:ridge-point")->lastDay) == "2027-07-01");
}

TEST_CASE_METHOD(Berliner, "With the clock set back the log keeps its true order and memory stays a number") {
    answerAt("2027-01-12T09:00");
    answerAt("2027-01-10T09:00");
    CHECK(isoDate(study.log().reviews.back().when.studyDay) == "2027-01-10");
    CHECK(card().memory.stability == Approx(nextMemory(firstMemory(Rating::Good), 0, Rating::Good).stability));
    CHECK_FALSE(today(study).tasks.empty());
}
