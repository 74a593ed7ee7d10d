#include "app/study/interviews/companies.h"
#include "app/study/interviews/mocks.h"
#include "app/study/interviews/stories.h"
#include "app/study/plan/interviews.h"
#include "tests/gui/user.h"
#include "tests/support/interviewer.h"

#include <QComboBox>

namespace ridgepoint::test {
namespace {

struct AtAcme : User {
    AtAcme() { writeAcme(home()); }
};

}  // namespace

TEST_CASE_METHOD(AtAcme, "A question rewards asking and checks its number and keeps the notes") {
    start({gui::View::Question, "warps"});
    CHECK(sees("exhibit"));
    CHECK_THAT(reads(), !mentions("256 threads") && !mentions("block size"));
    press(Qt::Key_A);
    CHECK_THAT(reads(), mentions("256 threads a block."));
    press(Qt::Key_J);
    type("regs a 1");
    press(Qt::Key_Escape);
    fill("number:warps:1", "16 +");
    click("reveal");
    CHECK_FALSE(sees("record"));
    fill("number:warps:1", "2*8");
    press(Qt::Key_Return);
    press(Qt::Key_Return);
    CHECK_THAT(reads("verdict"), mentions("Right."));
    type("123");
    press(Qt::Key_Return);
    CHECK_THAT(reads(), mentions("Recorded 5 of 5 points, self-rated"));

    restart();
    window().open({gui::View::Question, "warps"});
    CHECK_THAT(reads(), !mentions("regs a 1"));
    press(Qt::Key_Space);
    CHECK_THAT(reads(), mentions("regs a 1") && mentions("Left out.") && mentions("Had you asked"));
}

TEST_CASE_METHOD(AtAcme, "A mock outlives the window and ends in a report") {
    start({gui::View::Mock, "acme/core/talk"});
    CHECK_THAT(reads(), mentions("1 question, 1 chain") && !mentions("Resident warps"));
    press(Qt::Key_Return);
    press(Qt::Key_A);
    fill("number:warps:1", "16");
    think(100);
    restart();
    think(5000);
    click("sidebar:Mocks");
    click("mock:1");
    CHECK_THAT(reads(), mentions("1:40 of") && mentions("256 threads"));
    press(Qt::Key_Space);
    type("12");
    press(Qt::Key_Return);
    CHECK_THAT(reads(), mentions("half the registers") && !mentions("Twice as many"));
    press(Qt::Key_Space);
    press(Qt::Key_Y);
    press(Qt::Key_Return);
    think(20);
    for (const char* number : {"4", "8"}) {
        type(number);
        press(Qt::Key_Return);
    }
    CHECK_THAT(reads(), mentions("7 of 8 points in 2:00") && mentions("Takes the smaller") && mentions("1 gap"));
    press(Qt::Key_Z, Qt::ControlModifier);
    CHECK_THAT(reads(), mentions("Number 2 of 2"));
}

TEST_CASE_METHOD(AtAcme, "Enter on the mocks page goes on with the one that is under way") {
    start({gui::View::Mock, "acme/core/talk"});
    click("start");
    click("sidebar:Mocks");
    press(Qt::Key_Return);
    CHECK_THAT(reads(), mentions("Step 1 of 2"));
}

TEST_CASE_METHOD(AtAcme, "An offer to undo goes once Undo would take back something else") {
    start({gui::View::Company, "acme"});
    click("edit:talk");
    fill("roundWeight", "5");
    press(Qt::Key_Return);
    CHECK(sees("toast"));
    press(Qt::Key_M);
    click("start");
    CHECK_FALSE(sees("toast"));
}

TEST_CASE_METHOD(AtAcme, "A mock's lab keeps its text and runs only when it is handed in") {
    moveLabToSums(home());
    editRound(elsewhere(), findLoop(elsewhere(), "acme"), "talk", {.minutes = "10", .isCoding = true});
    start({gui::View::Mock, "acme/core/talk"});
    click("start");
    paste("editor", readFile(shippedDataFolder() / "labs/vector-add/solution.cu"));
    restart();
    window().open({gui::View::Mock, "1"});
    press(Qt::Key_Return, Qt::ControlModifier);
    CHECK(sees("submit"));
    click("submit");
    waitToRead("It showed no gaps.");
    CHECK_FALSE(exists(home().path() / "labs/vector-add.cu"));
}

TEST_CASE_METHOD(AtAcme, "A round is edited and reset on its company's page") {
    start({gui::View::Company, "acme"});
    click("edit:talk");
    fill("roundWeight", "lots");
    press(Qt::Key_Return);
    CHECK_THAT(reads("problem"), mentions("A weight is a number"));
    fill("roundWeight", "7");
    press(Qt::Key_Return);
    CHECK_THAT(reads(), mentions("as you edited them") && mentions("Weight 7"));
    click("reset");
    CHECK_THAT(reads(), mentions("Weight 3, inferred"));
    click("tab:You were asked");
    fill("askedText", "<b>Why</b> 1 warp?");
    press(Qt::Key_Return);
    CHECK_THAT(reads(), mentions("<b>Why</b> 1 warp?"));
}

TEST_CASE_METHOD(AtAcme, "A story that is left unsaved is kept and asks for its measurement") {
    start({gui::View::Stories, "new"});
    fill("title", "The slow softmax");
    fill("situation", "It was slow.");
    click("sidebar:Mocks");
    click("stories");
    CHECK_THAT(reads(), mentions("It was slow.") && mentions("It has no measurement yet."));
    click("edit:1");
    fill("measurement", "9 ms to 2 ms");
    press(Qt::Key_Return, Qt::ControlModifier);
    CHECK(findStory(elsewhere(), 1).lack().empty());
}

TEST_CASE_METHOD(AtAcme, "The first start takes a company that is not listed") {
    start();
    auto& company = find<QComboBox>("company");
    company.setCurrentIndex(company.count() - 1);
    fill("companyName", "Tiny Corp");
    fill("date", "2027-02-01");
    press(Qt::Key_Return);
    CHECK(listInterviews(elsewhere()).at(0).companyName == "Tiny Corp");
}

}  // namespace ridgepoint::test
