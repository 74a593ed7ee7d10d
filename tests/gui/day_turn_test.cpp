#include "app/study/plan/hours_edits.h"
#include "app/study/plan/interviews.h"
#include "app/study/plan/today.h"
#include "tests/gui/user.h"
#include "tests/support/berlin.h"

namespace ridgepoint::test {

TEST_CASE("After days asleep the open calendar moves on and both pages say what changed") {
    User user;
    user.startStudying({gui::View::Plan});
    finishTask(user.elsewhere(), "1");
    user.setClock("2027-01-12T09:00");
    user.waitUntil([&] { return !user.sees("day:2027-01-04"); });
    CHECK(user.reads("dayTitle") == "Tuesday 12 Jan");
    user.click("news");
    CHECK_THAT(user.reads("pane"), mentions("You missed 7 days"));
    user.click("sidebar:Today");
    CHECK_THAT(user.reads("news"), mentions("You missed 7 days"));
    user.click("newsRead");
    CHECK_FALSE(user.sees("news"));
}

TEST_CASE_METHOD(InBerlin, "Today turns at four on the nights when the clocks change and keeps what is being typed") {
    const auto [night, before, after] = GENERATE(table<std::string, std::string, std::string>(
        {{"2027-03-28", "Saturday 27 Mar", "Sunday 28 Mar"}, {"2027-10-31", "Saturday 30 Oct", "Sunday 31 Oct"}}));
    User user;
    user.setClock(night + "T01:30");
    beginStudy(user.elsewhere(), {"nvidia", "libraries", isoDate(parseDay(night).value() + Days(14))}, "2");
    user.start();
    user.setClock(night + "T03:59");
    user.press(Qt::Key_L);
    user.type("3");
    CHECK_THAT(user.reads(), mentions(before));
    user.setClock(night + "T04:00");
    user.waitToRead(after);
    user.type("5");
    CHECK(user.reads("minutes:less") == "35");
}

TEST_CASE("An answer that is half typed when the day turns stays and counts for the new day") {
    User user;
    user.setClock("2027-01-05T03:50");
    user.startStudying({gui::View::Problem, "warm-up-kv"});
    user.type("128 K");
    user.setClock("2027-01-05T09:00");
    // The window looks for a new day and for other programs' actions at once, and this shows that it has.
    setHours(user.elsewhere(), "3");
    user.waitUntil([&] { return user.find("sidebar:Undo").toolTip().contains("Set"); });
    user.type("iB");
    user.press(Qt::Key_Return);
    CHECK_THAT(user.reads("verdict"), mentions("Right."));
    CHECK(isoDate(user.elsewhere().log().reviews.back().when.studyDay) == "2027-01-05");
}

}  // namespace ridgepoint::test
