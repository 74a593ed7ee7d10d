#include "base/folders.h"
#include "tests/support/catch.h"
#include "tests/support/files.h"

#include <QApplication>

int main(int argc, char** argv) {
    // Qt's own offscreen screen is smaller than the window, which changes the text sizes that are on offer.
    const std::string offscreen =
        "offscreen:configfile=" + ridgepoint::test::sourcePath("tests/gui/offscreen.json").string();
    if (!ridgepoint::environmentValue("DISPLAY")) qputenv("QT_QPA_PLATFORM", offscreen.c_str());
    qunsetenv("WAYLAND_DISPLAY");
    qunsetenv("GTK_THEME");
    int withoutOptions = 1;
    const QApplication application(withoutOptions, argv);
    QApplication::setDesktopSettingsAware(false);
    return ridgepoint::test::runCases(argc, argv);
}
