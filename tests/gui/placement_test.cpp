#include "app/study/plan/placement.h"

#include "tests/gui/user.h"

#include <QApplication>

namespace ridgepoint::test {

TEST_CASE("The placement test works by keyboard and outlives an undo and a restart") {
    User user;
    const auto now = [&] { return placement(user.elsewhere()); };
    const auto answerRight = [&] {
        user.type(expectedText(now().problem.value().key));
        user.think(30);
        user.press(Qt::Key_Return);
    };
    user.startStudying({gui::View::Placement});
    user.press(Qt::Key_Return);
    const std::string first = user.reads("prompt");
    user.press(Qt::Key_G, Qt::ControlModifier);
    CHECK(user.reads("prompt") != first);
    user.press(Qt::Key_Z, Qt::ControlModifier);
    CHECK(user.reads("prompt") == first);
    answerRight();
    CHECK_THAT(user.reads("verdict"), mentions("Right."));

    user.restart();
    user.window().open({gui::View::Placement});
    answerRight();
    CHECK(user.reads("where") == "Problem 3, about 14 min left");
    user.press(Qt::Key_E, Qt::ControlModifier);
    const std::set<std::string> shown = now().toSkip();
    REQUIRE(shown.size() == 1);
    user.press(Qt::Key_Return);
    CHECK(now().stage == PlacementStage::Deciding);
    for (int tab = 0; tab < 30 && !user.find("skip:" + *shown.begin()).hasFocus(); ++tab) user.press(Qt::Key_Tab);
    user.press(Qt::Key_Space);
    CHECK_THAT(user.reads(), mentions("Keep the whole plan"));
    user.press(Qt::Key_Space);
    user.press(Qt::Key_Return, Qt::ControlModifier);
    CHECK(now().stage == PlacementStage::Decided);
    CHECK(now().toSkip() == shown);
}

TEST_CASE("From Today two keys start the placement test") {
    User user;
    user.startStudying();
    user.press(Qt::Key_P);
    CHECK(QApplication::focusWidget()->isVisible());
    user.press(Qt::Key_Return);
    CHECK(user.sees("prompt"));
}

}  // namespace ridgepoint::test
