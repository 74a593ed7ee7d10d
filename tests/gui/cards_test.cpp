#include "app/study/cards/own_cards.h"
#include "base/files.h"
#include "tests/gui/user.h"

#include <QListView>

namespace ridgepoint::test {
namespace {

using gui::View;

std::vector<OwnCard> cardsOf(User& user, std::string_view search = {}) {
    return searchOwnCards(user.elsewhere(), search);
}

void addCards(User& user) {
    addOwnCard(user.elsewhere(), {"Use vector<float> here.\n\n2*L*H*D __shared__", "<b>first back</b>"});
    addOwnCard(user.elsewhere(), {"Warp size?", "32 lanes"});
}

}  // namespace

TEST_CASE("A card is added and edited by keyboard") {
    User user;
    user.start({View::Cards});
    CHECK_THAT(user.reads(), mentions("No cards of your own yet"));
    user.press(Qt::Key_N, Qt::ControlModifier);
    user.type("Lanes?");
    user.press(Qt::Key_Return, Qt::ControlModifier);
    CHECK(user.reads("problem") == "The back is empty.");
    user.press(Qt::Key_Tab);
    user.type("3");
    user.press(Qt::Key_Return, Qt::ControlModifier);
    user.press(Qt::Key_Left, Qt::AltModifier);
    CHECK(user.reads("count") == "1 card");

    user.press(Qt::Key_Return, Qt::ControlModifier);
    user.fill("backSide", "32");
    user.press(Qt::Key_Return, Qt::ControlModifier);
    CHECK(cardsOf(user).at(0).face() == cards::Face{"Lanes?", "32"});
    CHECK_THAT(user.reads("detail"), mentions("32"));
}

TEST_CASE("A selection becomes a cloze and unsaved text waits for the user") {
    User user;
    user.start({View::Cards});
    user.click("add");
    user.type("Foo::bar");
    user.press(Qt::Key_A, Qt::ControlModifier);
    user.press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
    CHECK_THAT(user.reads("preview"), mentions("[...]") && mentions("Foo::bar"));
    user.click("back");
    user.click("add");
    user.click("save");
    CHECK(cardsOf(user).at(0).face() == cards::Face{"[...]", "Foo::bar"});
}

TEST_CASE("The cards that a search finds are tagged and suspended and removed") {
    User user;
    addCards(user);
    user.start({View::Cards});
    CHECK_THAT(user.reads("detail"),
               mentions("Use vector<float> here.\n\n2*L*H*D __shared__") && mentions("<b>first back</b>"));
    user.type("LANES");
    CHECK(user.reads("count") == "1 card");
    user.press(Qt::Key_J, Qt::ControlModifier);
    user.fill("tags", "basics");
    user.press(Qt::Key_Return);
    CHECK(cardsOf(user, "is:suspended tag:basics").at(0).id() == "2.1");

    user.fill("search", "");
    user.press(Qt::Key_Return);
    user.press(Qt::Key_A, Qt::ControlModifier);
    user.press(Qt::Key_Delete);
    CHECK(cardsOf(user).empty());
    user.press(Qt::Key_Z, Qt::ControlModifier);
    CHECK(user.reads("count") == "2 cards");
}

TEST_CASE("An own card is revealed and rated and taken back by keyboard") {
    User user;
    addCards(user);
    user.start({View::Cards});
    user.press(Qt::Key_R, Qt::ControlModifier);
    user.press(Qt::Key_3);
    CHECK_FALSE(user.sees("backSide"));
    user.think(7);
    user.hold(Qt::Key_Space);
    CHECK(user.reads("backSide") == "<b>first back</b>");
    user.press(Qt::Key_4);
    CHECK(user.reads("front") == "Warp size?");
    REQUIRE(user.elsewhere().log().reviews.size() == 1);
    CHECK(user.elsewhere().log().reviews.front().rating == 4);
    CHECK(user.elsewhere().log().reviews.front().seconds == 7);

    user.press(Qt::Key_Z, Qt::ControlModifier);
    CHECK_THAT(user.reads("front"), mentions("vector<float>"));
    CHECK(user.elsewhere().log().reviews.empty());
    for (int card = 0; card < 2; ++card) {
        user.press(Qt::Key_Space);
        user.press(Qt::Key_3);
    }
    CHECK_THAT(user.reads(), mentions("Nothing left to review"));
}

TEST_CASE("Today's review leads through own cards and on to the next task") {
    User user;
    addCards(user);
    user.startStudying();
    user.press(Qt::Key_Return);
    for (int card = 0; card < 2; ++card) {
        REQUIRE(user.sees("front"));
        user.press(Qt::Key_Space);
        user.press(Qt::Key_3);
    }
    CHECK(user.elsewhere().log().reviews.size() == 2);
    CHECK_FALSE(user.sees("front"));
}

TEST_CASE("An import of 20000 cards is previewed and saved and searched") {
    User user;
    std::string text = "no back\n";
    for (int row = 0; row < 20'000; ++row) text += fmt::format("front {0};back {0}\n", row);
    user.start({View::CardImport, user.home().write("many.csv", text)});
    user.waitToRead("20,000 added");
    CHECK_THAT(user.reads(), mentions("separated by semicolons") && mentions("Skipped line 1") && mentions("front 0"));
    CHECK(cardsOf(user).empty());
    user.press(Qt::Key_Return, Qt::ControlModifier);
    user.waitToRead("20,000 cards");
    user.paste("search", "front 19999");
    CHECK(user.find<QListView>("cards").model()->rowCount() == 1);
}

TEST_CASE("A file that cannot be imported says why") {
    User user;
    user.start({View::CardImport, user.home().write("bad.csv", "a,b\n\"c,d\n")});
    user.waitToRead("opens on line 2");
    CHECK_FALSE(user.sees("confirm"));
}

TEST_CASE("An export writes the cards of the search and warns before it replaces a file") {
    User user;
    addCards(user);
    user.start({View::Cards, "warp"});
    user.click("export");
    const auto file = user.home().path() / "out.csv";
    user.paste("path", file.string());
    user.press(Qt::Key_Return, Qt::ControlModifier);
    user.waitToRead("Wrote 1 card of your own");
    CHECK_THAT(readFile(file), mentions("Warp size?") && !mentions("vector"));
    CHECK_THAT(user.reads("confirm"), mentions("Replace"));
}

}  // namespace ridgepoint::test
