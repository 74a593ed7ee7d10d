#include "tests/gui/user.h"

namespace ridgepoint::test {

TEST_CASE("The whole sidebar fits the lowest window") {
    User user;
    user.start();
    user.window().resize(user.window().minimumSize());
    user.waitUntil([&] { return user.find("sidebar:Settings").geometry().bottom() < user.window().height(); });
    CHECK(user.find("sidebar:Keys").geometry().bottom() < user.find("sidebar:Settings").y());
}

TEST_CASE("F1 lists the keys of the page in view and of the window") {
    User user;
    user.start({gui::View::Problem, "warm-up-kv"});
    user.press(Qt::Key_F1);
    CHECK_THAT(user.reads("On this page"), mentions("Give up\nCtrl+G") && !mentions("Ctrl+K"));
    CHECK_THAT(user.reads("Anywhere"), mentions("Search\nCtrl+K") && mentions("Smaller text\nCtrl+-"));
    user.press(Qt::Key_Escape);
    user.type("?");
    CHECK(!user.sees("shortcuts"));  // it was typed into the answer
    user.press(Qt::Key_6, Qt::ControlModifier);
    user.type("?");
    CHECK_THAT(user.reads("On this page"), mentions("Glossary\nG") && !mentions("Give up"));
}

}  // namespace ridgepoint::test
