#include "app/gui/widgets/fields.h"
#include "app/gui/widgets/text_box.h"
#include "app/study/cards/own_review.h"
#include "app/study/interviews/asked.h"
#include "app/study/interviews/companies.h"
#include "app/study/interviews/mock_steps.h"
#include "app/study/interviews/stories.h"
#include "tests/gui/user.h"
#include "tests/support/failing_disk.h"
#include "tests/support/interviewer.h"

namespace ridgepoint::test {
namespace {

using gui::View;

struct Writer : User {
    Writer() { writeAcme(home()); }

    // `where` is the part of the window that must say so.
    void clickOnFullDisk(std::string_view button, std::string_view where = "problem") {
        const FullDisk full;
        click(button);
        waitUntil([this] { return !window().isBusy(); });
        CHECK_THAT(reads(where), mentions("Not saved"));
    }
    std::string textIn(std::string_view box) { return find<gui::TextBox>(box).typed(); }
    // For a change that leaves nothing on the page to wait for. The window looks once a second.
    static void waitForChangeElsewhere() {
        constexpr int twoLooksMilliseconds = 2200;
        QTest::qWait(twoLooksMilliseconds);
    }
    std::vector<Round> rounds() { return findLoop(elsewhere(), "acme").track.rounds; }
};

}  // namespace

TEST_CASE_METHOD(Writer, "Kept input: a card that is not saved stays in the editor") {
    start({View::CardEditor});
    fill("front", "Lanes?");
    fill("backSide", "32");
    clickOnFullDisk("save");
    CHECK(textIn("front") == "Lanes?");
    click("save");
    REQUIRE(searchOwnCards(elsewhere()).size() == 1);
    CHECK(searchOwnCards(elsewhere()).front().face() == cards::Face{"Lanes?", "32"});
}

TEST_CASE_METHOD(Writer, "Kept input: an import that is not saved keeps its preview") {
    start({View::CardImport, home().write("two.csv", "a,b\nc,d\n")});
    waitToRead("2 added");
    clickOnFullDisk("confirm");
    CHECK(searchOwnCards(elsewhere()).empty());
    click("confirm");
    waitToRead("2 cards");
    CHECK(searchOwnCards(elsewhere()).size() == 2);
}

TEST_CASE_METHOD(Writer, "Kept input: a rating that is not saved leaves the card revealed") {
    addOwnCard(elsewhere(), {"Lanes?", "32"});
    start({View::OwnCard});
    click("reveal");
    clickOnFullDisk("rate:3", "toast");
    CHECK(reads("backSide") == "32");
    click("rate:3");
    CHECK(elsewhere().log().reviews.size() == 1);
}

TEST_CASE_METHOD(Writer, "Kept input: a story that is not saved outlasts leaving the page and holds the window open") {
    start({View::Stories, "new"});
    fill("title", "The slow softmax");
    fill("situation", "It was slow.");
    clickOnFullDisk("saveStory");
    clickOnFullDisk("sidebar:Mocks", "toast");
    {
        const FullDisk full;
        CHECK_FALSE(window().close());
        click("stories");
    }
    CHECK(textIn("situation") == "It was slow.");
    click("saveStory");
    REQUIRE(listStories(elsewhere()).size() == 1);
    CHECK(findStory(elsewhere(), 1).situation == "It was slow.");
}

TEST_CASE_METHOD(Writer, "Kept input: a mock's answers that are not saved stay on show") {
    start({View::Mock, "acme/core/talk"});
    click("start");
    fill("notes", "count registers");
    click("reveal");
    click("followUp");
    click("reveal");
    click("hadIt");
    clickOnFullDisk("record", "toast");
    CHECK(textIn("laterNotes") == "count registers");
    click("record");
    CHECK(elsewhere().log().reviews.size() == 1);

    type("4");
    clickOnFullDisk("check");
    click("check");
    CHECK_THAT(reads(), mentions("Once: 4") && mentions("Number 2 of 2"));
}

TEST_CASE_METHOD(Writer, "Kept input: a mock's notes that could not be saved on leaving are saved on closing") {
    start({View::Mock, "acme/core/talk"});
    click("start");
    fill("notes", "count registers");
    clickOnFullDisk("sidebar:Cards", "toast");
    REQUIRE(window().close());
    CHECK(loadDraft(elsewhere(), findMock(elsewhere(), 1)).answer.notes == "count registers");
}

TEST_CASE_METHOD(Writer, "Kept input: a mock's lab that cannot be recorded shows its verdict and needs no second run") {
    moveLabToSums(home());
    editRound(elsewhere(), findLoop(elsewhere(), "acme"), "talk", {.minutes = "10", .isCoding = true});
    start({View::Mock, "acme/core/talk"});
    click("start");
    clickOnFullDisk("submit");
    CHECK_THAT(reads("outcome"), mentions("Wrong"));
    click("recordAgain");
    CHECK_THAT(reads(), mentions("Report of"));
    CHECK(elsewhere().log().labRuns.size() == 1);
}

TEST_CASE_METHOD(Writer, "Kept input: a company and its round and an asked question stay until they are saved") {
    start({View::Mocks});
    const std::size_t companies = elsewhere().curriculum().companies.size();
    fill("companyName", "Tiny Corp");
    clickOnFullDisk("addCompany");
    click("addCompany");
    CHECK(elsewhere().curriculum().companies.size() == companies + 1);

    window().open({View::Company, "acme"});
    click("addRound");
    fill("roundName", "Lunch");
    clickOnFullDisk("saveRound");
    click("saveRound");
    REQUIRE(rounds().size() == 3);
    CHECK(rounds().back().name == "Lunch");

    click("tab:You were asked");
    fill("askedText", "Why 32?");
    clickOnFullDisk("note");
    click("note");
    REQUIRE(listAsked(elsewhere(), "acme").size() == 1);
    CHECK(listAsked(elsewhere(), "acme").front().text == "Why 32?");
}

TEST_CASE_METHOD(Writer, "Changed elsewhere: a round's form stays as typed and saving keeps the other change") {
    start({View::Company, "acme"});
    click("edit:talk");
    find<gui::Choice>("roundFormat").setCurrentIndex(1);
    fill("roundWeight", "1");
    editRound(elsewhere(), findLoop(elsewhere(), "acme"), "code", {.weight = "9"});
    waitForChangeElsewhere();
    type("2");
    click("saveRound");
    CHECK(rounds().at(0).weight == 12);
    CHECK(rounds().at(0).isCoding);
    CHECK(rounds().at(1).weight == 9);
}

TEST_CASE_METHOD(Writer, "Changed elsewhere: an asked question shows under the one being typed") {
    start({View::Company, "acme"});
    click("tab:You were asked");
    fill("askedText", "Why 3");
    noteAsked(elsewhere(), "acme", "What is a sector?");
    waitToRead("What is a sector?");
    type("2?");
    CHECK(reads("askedText") == "Why 32?");
}

TEST_CASE_METHOD(Writer, "Changed elsewhere: a story follows until it is written in and then keeps text and cursor") {
    saveStory(elsewhere(), {.title = "First title"});
    start({View::Stories, "1"});
    saveStory(elsewhere(), {.id = 1, .title = "Second title"});
    waitToRead("Second title");
    fill("situation", "was slow");
    press(Qt::Key_Home);
    saveStory(elsewhere(), {.id = 1, .title = "Third title"});
    waitForChangeElsewhere();
    type("It ");
    CHECK(textIn("situation") == "It was slow");
    click("saveStory");
    CHECK_THAT(reads(), mentions("Third title") && mentions("It was slow"));
}

TEST_CASE_METHOD(Writer, "Changed elsewhere: the card editor follows until it is typed in and then warns") {
    addOwnCard(elsewhere(), {"Lanes?", "16"});
    start({View::CardEditor, "1.1"});
    editOwnCard(elsewhere(), "1.1", {"Lanes?", "32"});
    waitUntil([this] { return textIn("backSide") == "32"; });
    fill("front", "Lanes in a warp?");
    editOwnCard(elsewhere(), "1.1", {"Lanes?", "64"});
    waitToRead("changed elsewhere");
    click("save");
    CHECK(ownCard(elsewhere(), "1.1").face() == cards::Face{"Lanes in a warp?", "64"});
}

TEST_CASE_METHOD(Writer, "Changed elsewhere: a card under review follows an edit and gives way once it is answered") {
    addOwnCard(elsewhere(), {"Lanes?", "16"});
    addOwnCard(elsewhere(), {"Banks?", "32"});
    start({View::OwnCard});
    click("reveal");
    editOwnCard(elsewhere(), "1.1", {"Lanes?", "Thirty-two"});
    waitToRead("Thirty-two");
    rateOwnCard(elsewhere(), "1.1", Rating::Good);
    waitToRead("Banks?");
    CHECK_FALSE(sees("backSide"));
}

}  // namespace ridgepoint::test
