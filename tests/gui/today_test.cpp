#include "app/study/cards/own_cards.h"
#include "app/study/plan/plan_edits.h"
#include "app/study/plan/today.h"
#include "tests/gui/user.h"

#include <QLabel>

#include <algorithm>

namespace ridgepoint::test {
namespace {

int minutesOpen(User& user) { return today(user.elsewhere()).minutesIn(TaskState::Open); }

}  // namespace

TEST_CASE("A task is marked done or skipped from Today and each can be undone") {
    User user;
    user.startStudying();
    const Today list = today(user.elsewhere());
    const std::string first = list.tasks.at(0).task.id();
    const std::string second = list.tasks.at(1).task.id();
    user.click("done:" + first);
    user.click("skip:" + second);
    CHECK_THAT(user.reads("task:" + first), mentions("Done"));
    CHECK_THAT(user.reads("task:" + second), mentions("Skipped"));

    user.click("undo");
    CHECK(user.sees("skip:" + second));
    user.press(Qt::Key_Z, Qt::ControlModifier);
    CHECK(user.sees("done:" + first));
}

TEST_CASE("Today shows what another program did and the turn of the day") {
    User user;
    user.startStudying();
    const std::string first = finishTask(user.elsewhere(), "1").id();
    user.waitUntil([&] { return !user.sees("done:" + first); });
    user.setClock("2027-01-05T04:00");
    user.waitToRead("In 20 days");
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

TEST_CASE("A review in the middle of a topic does not repeat its heading") {
    User user;
    user.startStudying();
    finishTask(user.elsewhere(), "1");
    addOwnCard(user.elsewhere(), {"Lanes?", "32"});
    onlyHave(user.elsewhere(), "15");
    const std::vector<TodayTask> tasks = today(user.elsewhere()).tasks;
    REQUIRE(tasks.at(1).task.kind == TaskKind::Review);
    REQUIRE(tasks.at(0).task.topic == tasks.at(2).task.topic);
    user.restart(gui::Route{GENERATE(gui::View::Today, gui::View::Plan)});
    const QString title = user.find<QLabel>("topicHeading").text();
    CHECK(std::ranges::count_if(user.window().findChildren<QLabel*>("topicHeading"), [&](const QLabel* heading) {
              return heading->isVisible() && heading->text() == title;
          }) == 1);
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

}  // namespace ridgepoint::test
