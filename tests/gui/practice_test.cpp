#include "app/study/plan/today.h"
#include "app/study/practice/practice.h"
#include "tests/gui/user.h"

#include <QApplication>

namespace ridgepoint::test {
namespace {

const gui::Route warmUpDrill{gui::View::Problem, "warm-up-kv"};

const auto& reviews(User& user) { return user.elsewhere().log().reviews; }

}  // namespace

TEST_CASE("A drill shows how it reads the typing and then the verdict with the working") {
    User user;
    user.start(warmUpDrill);
    CHECK(user.reads("unit") == "B");
    CHECK(user.find<QLabel>("prompt").textFormat() == Qt::PlainText);
    user.type("2 * 32 * 8 * 128 * 2");
    CHECK_THAT(user.reads("reading"), mentions("131,072"));
    CHECK(reviews(user).empty());
    user.press(Qt::Key_Enter, Qt::KeypadModifier);
    CHECK_THAT(user.reads("verdict"), mentions("Right."));
    CHECK_THAT(user.reads(), mentions("all layers take 128 KiB") && mentions("Ticked: you can size a warm-up cache"));
    user.press(Qt::Key_Return);
    CHECK(user.sees("check"));
    CHECK(user.reads("answer").empty());
}

TEST_CASE("A wrong answer is given the slip that leads to it") {
    User user;
    user.start(warmUpDrill);
    user.type("64 KiB");
    user.click("check");
    CHECK_THAT(user.reads("verdict"), mentions("Wrong.") && mentions("leaves out the values"));
}

TEST_CASE("An unreadable answer records nothing and stays in the box") {
    const std::string typed = GENERATE("", "nan", "12abc", "1/0");
    User user;
    user.start(warmUpDrill);
    user.type(typed);
    user.press(Qt::Key_Return);
    CHECK_FALSE(user.reads("problem").empty());
    CHECK(user.reads("answer") == typed);
    CHECK(reviews(user).empty());
    user.type("1");
    CHECK_FALSE(user.sees("problem"));
}

TEST_CASE("Tab goes through a drill in the order of the page") {
    User user;
    user.start(warmUpDrill);
    for (const char* name : {"check", "giveUp"}) {
        user.press(Qt::Key_Tab);
        CHECK(user.find(name).hasFocus());
    }
    user.press(Qt::Key_Return);
    CHECK_THAT(user.reads("verdict"), mentions("Wrong."));
}

TEST_CASE("Enter held down submits once and does not leave the verdict") {
    User user;
    user.start(warmUpDrill);
    user.type("128 KiB");
    user.hold(Qt::Key_Return);
    CHECK(user.sees("verdict"));
    user.hold(Qt::Key_Return);
    CHECK(user.sees("check"));
    CHECK_FALSE(user.sees("problem"));
    CHECK(reviews(user).size() == 1);
}

TEST_CASE("Enter during an input method's composition submits nothing") {
    User user;
    user.start(warmUpDrill);
    user.type("128");
    QInputMethodEvent composing("k", {});
    QApplication::sendEvent(&user.find("answer"), &composing);
    user.press(Qt::Key_Return);
    CHECK(reviews(user).empty());
}

TEST_CASE("Undoing an answer from the next problem shows the same problem again") {
    User user;
    user.start({gui::View::Problem, "ridge-point"});
    const std::string prompt = user.reads("prompt");
    for (int round = 0; round < 2; ++round) {
        user.press(Qt::Key_G, Qt::ControlModifier);
        user.press(Qt::Key_Return);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        CHECK(user.reads("prompt") == prompt);
        CHECK(user.sees("check"));
        CHECK(reviews(user).empty());
    }
}

TEST_CASE("A drill keeps its typing and stops its clock while it is hidden") {
    User user;
    user.start(warmUpDrill);
    user.type("128 K");
    user.think(10);
    user.click("sidebar:Practice");
    user.think(600);
    user.click("drill:warm-up-kv");
    user.think(5);
    user.type("iB");
    user.press(Qt::Key_Return);
    REQUIRE(reviews(user).size() == 1);
    CHECK(reviews(user).front().answer == "128 KiB");
    CHECK(reviews(user).front().seconds == 15);
}

TEST_CASE("A half-typed answer outlives the turn of the day and counts for the new one") {
    User user;
    user.setClock("2027-01-05T03:50");
    user.start(warmUpDrill);
    user.type("128 K");
    user.setClock("2027-01-05T09:00");
    finishTask(user.elsewhere(), "lesson:warm-up");
    user.waitUntil([&] { return user.find("sidebar:Undo").isEnabled(); });
    user.type("iB");
    user.press(Qt::Key_Return);
    CHECK_THAT(user.reads("verdict"), mentions("Right."));
    CHECK(isoDate(reviews(user).at(0).when.studyDay) == "2027-01-05");
}

TEST_CASE("A review asks a due drill until it is right and then leads on") {
    User user;
    answerProblem(user.elsewhere(), nextProblem(user.elsewhere(), "warm-up-kv"), "128 KiB");
    user.setClock("2027-01-16T09:00");
    user.start({gui::View::Practice});
    REQUIRE(user.reads("next") == "Review 1 card");
    user.press(Qt::Key_Return);
    for (const char* answer : {"64 KiB", "128 KiB"}) {
        CHECK_THAT(user.reads(), mentions("1 card left"));
        user.type(answer);
        user.press(Qt::Key_Return);
        user.press(Qt::Key_Return);
    }
    CHECK(reviewCardsLeft(user.elsewhere()).empty());
    CHECK(user.sees("finish"));  // the day's first lesson
}

TEST_CASE("A recall card is found under its topic and is typed like a drill") {
    User user;
    user.start({gui::View::Practice});
    user.click("more:roofline");
    user.click("recall:h100-bandwidth");
    user.type("3350 GB/s");
    user.press(Qt::Key_Return);
    CHECK_THAT(user.reads(), mentions("Right.") && mentions("nvidia.com"));
}

TEST_CASE("A question is revealed and scored by keyboard") {
    User user;
    user.start({gui::View::Question, "warm-up-why"});
    CHECK_THAT(user.reads(), !mentions("It loads the module."));
    user.press(Qt::Key_Space);
    CHECK_THAT(user.reads(),
               mentions("It loads the module.") && mentions("Timing one run.") && !mentions("cache warm"));
    user.type("122");
    CHECK_THAT(user.reads(), mentions("1 of 3 points"));
    user.click("point:2");
    user.type("3f ");
    CHECK_THAT(user.reads(), mentions("It finds the cache warm."));
    user.type("y");
    user.hold(Qt::Key_Return);
    CHECK_THAT(user.reads(), mentions("Recorded 4 of 4") && mentions("Ticked: you can say why to warm up"));
    CHECK(reviews(user).size() == 1);
    user.press(Qt::Key_Z, Qt::ControlModifier);
    CHECK(user.sees("record"));
}

}  // namespace ridgepoint::test
