#include "tests/gui/user.h"

namespace ridgepoint::test {

TEST_CASE("A toast fits a short message that follows a long one") {
    User user;
    user.start();
    const auto widthFor = [&](const std::string& message) {
        Q_EMIT user.window().session().announced(message, gui::Tone::Fail, false);
        user.waitToRead(message);
        return user.find("toast").width();
    };
    const int alone = widthFor("Short.");
    CHECK(widthFor("A message that is so long that it needs more than one line, even where the toast is widest.") >
          alone);
    CHECK(widthFor("Short.") == alone);
}

}  // namespace ridgepoint::test
