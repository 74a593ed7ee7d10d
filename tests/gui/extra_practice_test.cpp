#include "app/study/practice/chains.h"
#include "tests/gui/user.h"

namespace ridgepoint::test {
namespace {

void answer(User& user, std::string_view typed) {
    user.type(typed);
    user.press(Qt::Key_Return);
}

}  // namespace

TEST_CASE("A chain works by keyboard and carries a wrong number forward and comes back on undo") {
    User user;
    ChainRun twin = startChain(user.elsewhere(), "latency-of-one-request@1");
    user.start({gui::View::Chain, twin.id()});
    twin.answer("1000");
    answer(user, "1000");
    CHECK_THAT(user.reads("verdict"), mentions("Wrong."));
    user.press(Qt::Key_Return);
    CHECK_THAT(user.reads(), mentions("Step 2 of 4") && mentions("your own 1,000 TFLOP"));
    while (!twin.isOver()) {
        CHECK(user.elsewhere().log().reviews.empty());
        const std::string typed = expectedText(twin.current().key);
        twin.answer(typed);
        answer(user, typed);
        CHECK_THAT(user.reads("verdict"), mentions("Right."));
        if (!twin.isOver()) user.press(Qt::Key_Return);
    }
    CHECK(user.reads("score") == "3 of 4 steps right");
    user.press(Qt::Key_Return);
    user.press(Qt::Key_Z, Qt::ControlModifier);
    CHECK(user.reads("scenario") == twin.scenario());
    CHECK(user.elsewhere().log().reviews.empty());
}

TEST_CASE("Extra practice is one click away and stays on its topic") {
    User user;
    user.start({gui::View::Practice});
    user.click("practise:warm-up");
    for (int round = 0; round < 2; ++round) {
        answer(user, "128 KiB");
        CHECK_THAT(user.reads("verdict"), mentions("Right."));
        user.press(Qt::Key_Return);
    }
}

TEST_CASE("A sprint goes straight on after each answer and ends when its time does") {
    User user;
    user.start({gui::View::Practice});
    user.click("sprint:warm-up");
    CHECK(user.reads("time") == "5:00");
    user.think(20);
    answer(user, "128 KiB");
    user.think(40);
    answer(user, "64 KiB");
    CHECK(user.reads("score") == "1 right of 2");
    CHECK_THAT(user.reads("verdict"), mentions("leaves out the values"));
    user.think(240);
    user.waitToRead("1 right of 2, at 30 s an answer.");
    CHECK_FALSE(user.sees("answer"));
    user.press(Qt::Key_R, Qt::ControlModifier);
    answer(user, "128 KiB");
    CHECK(user.reads("score") == "1 right of 1");
}

TEST_CASE("Undo in a sprint takes the answer out of its score and the sprint goes on") {
    User user;
    user.start({gui::View::Sprint, "warm-up"});
    answer(user, "128 KiB");
    answer(user, "64 KiB");
    user.press(Qt::Key_Z, Qt::ControlModifier);
    CHECK(user.reads("score") == "1 right of 1");
    answer(user, "128 KiB");
    user.press(Qt::Key_Escape);
    CHECK_THAT(user.reads("summary"), mentions("2 right of 2"));
    user.press(Qt::Key_Z, Qt::ControlModifier);
    CHECK_THAT(user.reads("summary"), mentions("1 right of 1"));
}

}  // namespace ridgepoint::test
