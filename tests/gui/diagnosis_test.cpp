#include "app/gui/workbench/code_view.h"
#include "app/study/labs/labs.h"
#include "tests/gui/user.h"

namespace ridgepoint::test {

TEST_CASE("The workbench shows a slow kernel's findings once its cause is named") {
    User user;
    predict(user.elsewhere(), "slow-kernel-1", "", "1");
    user.start({gui::View::Workbench, "slow-kernel-1"});
    CHECK_FALSE(user.sees("cause:sectors"));
    user.press(Qt::Key_Return, Qt::ControlModifier);
    user.waitUntil([&] { return user.sees("outcome"); });
    CHECK_THAT(user.reads(), mentions("Sectors a load request") && !mentions("What costs most"));
    const auto marksALine = [&] {
        const auto& editor = user.find<gui::CodeView>("editor");
        QString notes;
        for (int line = 0; line < editor.lines(); ++line) notes += editor.annotation(line);
        return notes.contains("Costly");
    };
    CHECK_FALSE(marksALine());
    user.click("cause:banks");
    CHECK_THAT(user.reads(), mentions("Ruled out.") && !mentions("What costs most"));
    user.click("cause:sectors");
    CHECK_THAT(user.reads(), mentions("Right. ") && mentions("What costs most"));
    CHECK(marksALine());
    CHECK_FALSE(user.sees("cause:banks"));
}

}  // namespace ridgepoint::test
