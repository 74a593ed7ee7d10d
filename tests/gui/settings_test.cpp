#include "app/gui/theme/desktop.h"
#include "app/gui/theme/preferences.h"
#include "app/gui/theme/theme.h"
#include "tests/gui/user.h"

#include <QWindow>

namespace ridgepoint::test {

TEST_CASE("Settings: the theme and reduced motion are chosen on the page and remembered") {
    User user;
    user.start();
    user.press(Qt::Key_Comma, Qt::ControlModifier);
    CHECK_THAT(user.reads(), mentions((user.home().path() / "ridgepoint.db").string()));
    REQUIRE(!gui::reducesMotion());
    user.click("Theme:Dark");
    user.click("Motion:Reduced");
    CHECK(gui::currentScheme() == gui::Scheme::Dark);
    CHECK(gui::reducesMotion());

    gui::loadPreferences(gui::qt((user.home().path() / "another.ini").string()));
    REQUIRE(!gui::reducesMotion());
    user.restart();
    CHECK(gui::currentScheme() == gui::Scheme::Dark);
    CHECK(gui::reducesMotion());
    user.press(Qt::Key_Comma, Qt::ControlModifier);
    user.click("Theme:Desktop's");
    CHECK(gui::currentScheme() == gui::systemScheme());
}

TEST_CASE("Settings: larger text scales all that is drawn and keeps the window's size on the screen") {
    User user;
    user.start();
    user.press(Qt::Key_Plus, Qt::ControlModifier);
    user.press(Qt::Key_Equal, Qt::ControlModifier);
    CHECK(gui::textScale() == 1.25);
    CHECK(user.window().size() == QSize(1024, 576));
    CHECK(user.window().grab().size() == QSize(1280, 720));
    CHECK_THAT(user.reads("toast"), mentions("125%"));
    for (int press = 0; press < 3; ++press) user.press(Qt::Key_Minus, Qt::ControlModifier);
    CHECK(user.window().size() == QSize(1280, 720));
    CHECK_THAT(user.reads("toast"), mentions("100%, the smallest"));
}

TEST_CASE("Settings: KDE's and GTK's files say whether animations are off") {
    const auto [file, text, isOff] = GENERATE(table<std::string, std::string, bool>({
        {"kdeglobals", "[KDE]\nAnimationDurationFactor=0\n", true},
        {"kdeglobals", "[KDE]\nAnimationDurationFactor=0.5\n", false},
        {"gtk-3.0/settings.ini", "[Settings]\ngtk-enable-animations = false\n", true},
        {"gtk-4.0/settings.ini", "[Settings]\ngtk-enable-animations=1\n", false},
    }));
    const TemporaryFolder config;
    config.write(file, text);
    CHECK(gui::turnsAnimationsOff(gui::qt(config.path().string())) == isOff);
}

}  // namespace ridgepoint::test
