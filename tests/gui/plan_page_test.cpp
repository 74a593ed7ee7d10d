#include "app/gui/plan/day_cell.h"
#include "app/study/plan/hours_edits.h"
#include "app/study/plan/interview_details.h"
#include "app/study/plan/plan_edits.h"
#include "app/study/undo.h"
#include "base/files.h"
#include "tests/gui/choose.h"

#include <algorithm>

namespace ridgepoint::test {
namespace {

constexpr auto ctrl = Qt::ControlModifier;

std::string dayOf(User& user, const Task& task) {
    for (const PlanDay& day : plan(user.elsewhere()).days)
        if (std::ranges::count(day.tasks, task.key(), &Task::key) > 0) return isoDate(day.date);
    return "left out";
}

QPoint middleOf(User& user, const std::string& name) {
    const QWidget& widget = user.find(name);
    return widget.mapTo(&user.window(), widget.rect().center());
}

struct Grabbed {
    Task task;
    QPoint place;  // in the window
};

// A chip that nothing waits for.
Grabbed practiceChipOn(User& user, const std::string& date) {
    const auto& cell = user.find<gui::DayCell>("day:" + date);
    for (QPoint place(15, 0); place.y() < cell.height(); place += QPoint(0, 4))
        for (place.setX(15); place.x() < cell.width(); place += QPoint(20, 0))
            if (const TodayTask* listed = cell.taskAt(place);
                listed != nullptr && (listed->task.kind == TaskKind::Drill || listed->task.kind == TaskKind::Question))
                return {listed->task, cell.mapTo(&user.window(), place)};
    FAIL("No drill or question is drawn on " << date);
    return {};
}

void grabAndCarry(User& user, QPoint from, QPoint to) {
    QWindow* window = user.window().windowHandle();
    QTest::mousePress(window, Qt::LeftButton, {}, from);
    for (int step = 1; step <= 5; ++step) QTest::mouseMove(window, from + (to - from) * step / 5);
}

void drop(User& user, QPoint place) {
    QTest::mouseRelease(user.window().windowHandle(), Qt::LeftButton, {}, place);
    user.type("");
}

void drag(User& user, QPoint from, const std::string& date) {
    const QPoint to = middleOf(user, "day:" + date);
    grabAndCarry(user, from, to);
    REQUIRE(user.sees("dragged"));
    drop(user, to);
}

// Clicks its date, which is clear of the chips.
void selectDay(User& user, const std::string& date) { user.clickAt(user.find("day:" + date), {12, 12}); }

}  // namespace

TEST_CASE("The calendar marks interviews and dated rounds and days off in whole weeks") {
    User user;
    user.startStudying();
    setRoundDate(user.elsewhere(), 1, "behavioural", "2027-01-14");
    setHours(user.elsewhere(), "0", "Sunday");
    user.click("sidebar:Plan");
    CHECK_THAT(user.reads("day:2027-01-25"), mentions("NVIDIA: Interview"));
    CHECK_THAT(user.reads("day:2027-01-14"), mentions("NVIDIA: Behavioural"));
    CHECK_THAT(user.reads("day:2027-01-10"), mentions("Day off"));
    CHECK_THAT(user.reads("day:2027-01-05"), mentions("of 2 h"));
    CHECK(user.find("day:2027-01-11").x() == user.find("day:2027-01-04").x());
    CHECK(user.sees("day:2027-01-31"));
    CHECK_FALSE(user.sees("day:2027-02-01"));

    user.press(Qt::Key_Down);
    user.press(Qt::Key_Right);
    CHECK(user.reads("dayTitle") == "Tuesday 12 Jan");
    const std::vector<Task> tasks = plan(user.elsewhere()).days.at(8).tasks;
    for (const Task& task : tasks) CHECK_THAT(user.reads("pane"), mentions(task.title));
    user.click("task:" + tasks.back().id());
    CHECK_FALSE(user.sees("calendar"));
}

TEST_CASE("A chip that is dragged to another day lands there and undo takes it back") {
    User user;
    user.startStudying({gui::View::Plan});
    const auto [task, place] = practiceChipOn(user, "2027-01-05");
    drag(user, place, "2027-01-13");
    CHECK(dayOf(user, task) == "2027-01-13");
    CHECK(user.reads("dayTitle") == "Wednesday 13 Jan");
    CHECK_THAT(user.reads("task:" + task.id()), mentions("Moved by you"));
    CHECK_FALSE(user.sees("dragged"));

    user.click("release:" + task.id());
    CHECK(dayOf(user, task) == "2027-01-05");
    user.press(Qt::Key_Z, ctrl);
    CHECK(dayOf(user, task) == "2027-01-13");
    user.press(Qt::Key_Z, ctrl);
    CHECK(dayOf(user, task) == "2027-01-05");
    CHECK_FALSE(user.sees("task:" + task.id()));
}

TEST_CASE("A drag that is refused or given up changes nothing") {
    User user;
    user.startStudying({gui::View::Plan});
    const auto before = lastAction(user.elsewhere());
    const auto [task, place] = practiceChipOn(user, "2027-01-05");
    drag(user, place, "2027-01-24");
    CHECK_THAT(user.reads("message"), mentions(task.title) && mentions("eve"));

    const QPoint open = middleOf(user, "day:2027-01-13");
    grabAndCarry(user, practiceChipOn(user, "2027-01-05").place, open);
    user.press(Qt::Key_Escape);
    CHECK_FALSE(user.sees("dragged"));
    drop(user, open);

    grabAndCarry(user, practiceChipOn(user, "2027-01-05").place, middleOf(user, "sidebar:Labs"));
    drop(user, middleOf(user, "sidebar:Labs"));
    CHECK(user.sees("calendar"));
    CHECK(lastAction(user.elsewhere()) == before);
}

TEST_CASE("A task is moved by keyboard alone") {
    User user;
    user.startStudying({gui::View::Plan});
    const Task task = practiceChipOn(user, "2027-01-05").task;
    user.press(Qt::Key_Right);
    user.press(Qt::Key_Return);
    for (int stop = 0; stop < 80 && !user.find("task:" + task.id()).hasFocus(); ++stop) user.press(Qt::Key_Tab);
    user.press(Qt::Key_M);
    CHECK_THAT(user.reads("message"), mentions(task.title));
    user.press(Qt::Key_Down);
    user.press(Qt::Key_Right);
    user.press(Qt::Key_Return);
    CHECK(dayOf(user, task) == "2027-01-13");
    CHECK_FALSE(user.sees("message"));
}

TEST_CASE("What is left out says why and what half an hour would buy and can be dragged in") {
    User user;
    beginStudy(user.elsewhere(), {"nvidia", "libraries", "2027-01-25"}, "1");
    user.start({gui::View::Plan});
    const Plan laid = plan(user.elsewhere());
    const auto left = std::ranges::find_if(laid.leftOut, [](const LeftOut& one) {
        return one.reason == CutReason::WorthLess && one.task.kind == TaskKind::Question;
    });
    REQUIRE(left != laid.leftOut.end());
    user.click("leftOut");
    CHECK_THAT(user.reads("pane"), mentions(std::string(reasonText(left->reason))));
    user.waitToRead("Another half hour a day would fit in");

    user.click("cut:0/" + left->task.topic);
    const std::string row = "task:" + left->task.id();
    user.find<QScrollArea>("pane").ensureWidgetVisible(&user.find(row));
    drag(user, middleOf(user, row), "2027-01-20");
    CHECK(dayOf(user, left->task) == "2027-01-20");
    CHECK(user.sees("calendar"));

    user.click("addHalfHour");
    CHECK_THAT(user.reads("day:2027-01-12"), mentions("of 1 h 30 min"));
    CHECK_THAT(user.reads("toast"), mentions("joined"));
}

TEST_CASE("The hours of a day and of a weekday are changed beside the calendar") {
    User user;
    user.startStudying({gui::View::Plan});
    selectDay(user, "2027-01-06");
    user.fill("hours:2027-01-06", "30");
    user.press(Qt::Key_Return);
    CHECK_THAT(user.reads("problem"), mentions("30"));
    user.fill("hours:2027-01-06", "45 min");
    user.press(Qt::Key_Return);
    CHECK_THAT(user.reads("day:2027-01-06"), mentions("of 45 min"));
    CHECK_THAT(user.reads("day:2027-01-13"), mentions("of 2 h"));

    user.fill("hours:2027-01-06", "3");
    user.click("weekday");
    CHECK_THAT(user.reads("day:2027-01-06"), mentions("of 3 h"));
    CHECK_THAT(user.reads("day:2027-01-13"), mentions("of 3 h"));
    user.click("dayOff");
    CHECK_THAT(user.reads("day:2027-01-06"), mentions("Day off") && !mentions("task"));
    user.click("usualHours");
    CHECK_THAT(user.reads("day:2027-01-06"), mentions("of 3 h"));
    user.press(Qt::Key_Z, ctrl);
    CHECK_THAT(user.reads("day:2027-01-06"), mentions("Day off"));
}

TEST_CASE("A resource is swapped for its alternative from its day") {
    User user;
    beginStudy(user.elsewhere(), {"nvidia", "libraries", "2027-02-22"}, "4");
    user.start({gui::View::Plan});
    std::vector<Task> swappable;
    for (const PlanDay& day : plan(user.elsewhere()).days)
        for (const Task& task : day.tasks)
            if (task.kind == TaskKind::Resource && !swapsFor(user.elsewhere(), task.subject).empty())
                swappable.push_back(task);
    const Task task = swappable.at(0);
    const std::string other = swapsFor(user.elsewhere(), task.subject).front()->id;
    selectDay(user, dayOf(user, task));
    user.click("swap:" + task.key());
    user.click("swapFor:" + other);
    CHECK(dayOf(user, task) == "left out");
    CHECK(dayOf(user, {TaskKind::Resource, other}) != "left out");
}

TEST_CASE("The plan is exported as a calendar with a warning and as Markdown") {
    User user;
    user.startStudying({gui::View::Plan});
    const std::filesystem::path file = user.home().path() / "plan.ics";
    user.press(Qt::Key_E, ctrl);
    CHECK_THAT(user.reads("exportDialog"), mentions("will not remove days"));
    user.paste("path", "");
    user.click("confirm");
    CHECK_THAT(user.reads("problem"), mentions("Name the file"));
    user.paste("path", file.string());
    user.press(Qt::Key_Return);
    CHECK_THAT(readFile(file), mentions("DTSTART;VALUE=DATE:20270125"));
    CHECK_FALSE(user.sees("exportDialog"));

    user.click("export");
    CHECK(user.reads("confirm") == "Replace the file");
    choose(user, "format", ".md");
    user.click("confirm");
    CHECK_THAT(readFile(user.home().path() / "plan.md"), mentions("Tue 5 Jan") && !mentions("VCALENDAR"));
}

}  // namespace ridgepoint::test
