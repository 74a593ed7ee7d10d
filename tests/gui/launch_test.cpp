#include "base/child_process.h"
#include "base/folders.h"
#include "tests/gui/user.h"

namespace ridgepoint::test {
namespace {

ChildResult runWindow(const TemporaryFolder& home, std::vector<std::string> arguments) {
    return runChild({.program = programFolder() / "ridgepoint-gui",
                     .arguments = std::move(arguments),
                     .environment = {"RIDGEPOINT_HOME=" + home.path().string(), "RIDGEPOINT_NOW=2027-01-04T09:00",
                                     "DISPLAY=", "WAYLAND_DISPLAY=", "QT_QPA_PLATFORM="}});
}

}  // namespace

TEST_CASE("Each page draws itself into a file with no display and an empty home") {
    const std::string page = GENERATE("today", "plan", "drill", "labs", "readiness", "library");
    const TemporaryFolder home;
    const std::string file = home.path() / "page.png";
    const ChildResult result = runWindow(home, {"--page", page, "--screenshot", file});
    CAPTURE(page, result.errors);
    CHECK(result.succeeded());
    CHECK(QImage(gui::qt(file)).size() == QSize(1280, 720));
}

TEST_CASE("The window's program names what is wrong with its options") {
    using Arguments = std::vector<std::string>;
    const TemporaryFolder home;
    const std::string file = home.path() / "page.png";
    const auto refuses = [&](const Arguments& arguments, int status, const std::string& cause) {
        const ChildResult result = runWindow(home, arguments);
        CHECK(result.code == status);
        CHECK_THAT(result.errors, mentions(cause));
    };
    refuses({"--page", "nowhere", "--screenshot", file}, 2, "no page \"nowhere\"");
    refuses({"--page", "lab", "--open", "vector-ad", "--screenshot", file}, 2, "vector-add");
    refuses({"--size", "0x5", "--screenshot", file}, 2, "1280x720");
    refuses({"--theme", "pink"}, 2, "light or dark");
    refuses({"--screenshot", home.path() / "absent" / "page.png"}, 2, "Cannot write");
    refuses({"--frobnicate"}, 2, "frobnicate");
    refuses({}, 3, "no display");
}

}  // namespace ridgepoint::test
