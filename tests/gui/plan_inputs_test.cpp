#include "app/study/plan/today.h"
#include "curriculum/topic_choice.h"
#include "tests/gui/choose.h"
#include "tests/support/berlin.h"

#include <algorithm>

namespace ridgepoint::test {
namespace {

constexpr auto ctrl = Qt::ControlModifier;

int minutesOn(User& user, std::string_view date) {
    return user.elsewhere().progress().availability.minutesOn(parseDay(date).value());
}

int minutesOpen(User& user) { return today(user.elsewhere()).minutesIn(TaskState::Open); }

}  // namespace

TEST_CASE("An interview is moved and given a dated round and a GPU and removed") {
    User user;
    user.startStudying({gui::View::Plan});
    user.click("edit");
    user.fill("date:1", "2020-01-01");
    user.press(Qt::Key_Return);
    CHECK_THAT(user.reads("problem"), mentions("2020-01-01"));

    user.fill("date:1", "2027-01-20");
    user.click("details:1");
    REQUIRE(user.reads("date:1") == "2027-01-20");  // still only typed, though the page was drawn afresh
    user.click("move:1");
    user.fill("round:1/behavioural", "2027-01-22");
    user.press(Qt::Key_Return);
    CHECK_THAT(user.reads("problem"), mentions("last round"));
    user.fill("round:1/behavioural", "2027-01-12");
    user.click("setRound:1/behavioural");
    choose(user, "gpu:1", "a100-80gb");
    const Interview interview = interviewWithId(user.elsewhere(), 1);
    CHECK(isoDate(interview.date) == "2027-01-20");
    CHECK(isoDate(interview.dateOf("behavioural")) == "2027-01-12");
    CHECK(interview.gpu == "a100-80gb");

    user.click("remove:1");
    CHECK(listInterviews(user.elsewhere()).empty());
    user.fill("date", "2027-02-01");
    user.click("add");
    CHECK_THAT(user.reads(), mentions("in 28 days"));
}

TEST_CASE("A week of hours is one action and a weekday or a holiday can go back to the usual hours") {
    User user;
    user.startStudying({gui::View::Interviews, "hours"});
    user.fill("hours", "1:30");
    user.fill("hours:Saturday", "4");
    user.fill("hours:Sunday", "0");
    user.click("setHours");
    CHECK(std::vector{minutesOn(user, "2027-01-08"), minutesOn(user, "2027-01-09"), minutesOn(user, "2027-01-10")} ==
          std::vector{90, 240, 0});
    user.press(Qt::Key_Z, ctrl);
    CHECK(minutesOn(user, "2027-01-09") + minutesOn(user, "2027-01-10") == 240);

    user.fill("hours:Sunday", "0");
    user.press(Qt::Key_Return);
    user.fill("hours:Sunday", "");
    user.fill("hours", "3");
    user.press(Qt::Key_Return);
    CHECK(minutesOn(user, "2027-01-10") == 180);

    user.fill("from", "2027-01-14");
    user.fill("to", "2027-01-12");
    user.click("setDates");
    CHECK_THAT(user.reads("problem"), mentions("comes before"));
    user.fill("to", "2027-01-16");
    user.click("setDates");
    CHECK_THAT(user.reads(), mentions("Thu 14 Jan to Sat 16 Jan\nOff"));
    CHECK(std::vector{minutesOn(user, "2027-01-16"), minutesOn(user, "2027-01-17")} == std::vector{0, 180});
    user.click("reset:2027-01-14");
    CHECK(user.elsewhere().progress().availability.byDate.empty());
}

TEST_CASE("A topic is pinned or known or dropped and reset") {
    User user;
    user.startStudying({gui::View::Interviews});
    user.click("tab:topics");
    user.click("pinned:warm-up");
    CHECK_THAT(user.reads("choice:warm-up"), mentions("Pinned") && !mentions("Not planned"));
    user.click("known:warm-up");
    CHECK(choiceOf(user.elsewhere().progress(), "warm-up") == TopicChoice::Known);
    user.click("dropped:warm-up");
    CHECK_THAT(user.reads("choice:warm-up"), mentions("Dropped") && mentions("Not planned"));
    REQUIRE(user.reads("dropped:warm-up") == "Reset");
    user.click("dropped:warm-up");
    CHECK_FALSE(choiceOf(user.elsewhere().progress(), "warm-up"));
}

TEST_CASE("Today is shortened to any number of minutes and lengthened again") {
    User user;
    user.startStudying();
    user.press(Qt::Key_L);
    user.type("soon");
    user.press(Qt::Key_Return);
    CHECK_THAT(user.reads("problem"), mentions("soon"));
    user.fill("minutes:less", "25");
    user.press(Qt::Key_Return);
    const int shortened = minutesOpen(user);
    CHECK((shortened > 0 && shortened <= 25));
    CHECK_FALSE(user.sees("minutes:less"));
    user.press(Qt::Key_M);
    CHECK(minutesOpen(user) > shortened);
}

TEST_CASE("The time that a lesson took is given as it is marked done or afterwards") {
    User user;
    user.startStudying();
    const std::vector<TodayTask> list = today(user.elsewhere()).tasks;
    const auto lesson = std::ranges::find(list, TaskKind::Lesson, [](const TodayTask& one) { return one.task.kind; });
    REQUIRE(lesson != list.end());
    for (const int minutes : {25, 40}) {
        user.click("took:" + lesson->task.id());
        user.type(std::to_string(minutes));
        user.press(Qt::Key_Return);
        CHECK_THAT(user.reads("task:" + lesson->task.id()), mentions("Done"));
        CHECK(user.elsewhere().progress().habits.minutesTaken.at(lesson->task.key()) == Approx(minutes));
    }
}

TEST_CASE("The placement test is offered beside the first list and not once work has begun") {
    User user;
    user.startStudying();
    CHECK(user.sees("next"));
    user.waitToRead("% forecast");
    user.click("placement");
    CHECK_FALSE(user.sees("more"));
    finishTask(user.elsewhere(), "1");
    user.click("sidebar:Today");
    CHECK_FALSE(user.sees("placement"));
    user.window().open({gui::View::Interviews});
    CHECK(user.sees("placement"));
}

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
