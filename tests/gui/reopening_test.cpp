#include "app/study/cards/own_cards.h"
#include "app/study/interviews/stories.h"
#include "base/files.h"
#include "tests/gui/user.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QScreen>
#include <QScrollBar>

namespace ridgepoint::test {
namespace {

using gui::View;

std::string boxText(User& user, std::string_view name) {
    return user.find<QPlainTextEdit>(name).toPlainText().toStdString();
}

void killAfterPause(User& user, std::string_view lastTyped) {
    const std::filesystem::path file = user.home().path() / "drafts.json";
    user.waitUntil([&] { return exists(file) && readFile(file).find(lastTyped) != std::string::npos; });
    user.kill();
    user.resume();
}

QScrollBar& scrollBar(User& user) {
    QWidget* outer = &user.find("prose");
    while (!outer->inherits("QScrollArea")) outer = outer->parentWidget();
    return *static_cast<QScrollArea*>(outer)->verticalScrollBar();
}

}  // namespace

TEST_CASE("Reopening: the same problem comes back with its half-typed answer and its clock") {
    User user;
    user.start({View::Problem});
    const std::string prompt = user.reads("prompt");
    user.think(75);
    user.type("2*32*");
    SECTION("after a close") { user.restart(std::nullopt); }
    SECTION("after a kill") { killAfterPause(user, "2*32*"); }
    CHECK(user.reads("prompt") == prompt);
    CHECK(user.reads("time") == "1:15");
    user.type("8");
    CHECK(user.reads("answer") == "2*32*8");
}

TEST_CASE("Reopening: an answer that was checked is not a draft") {
    User user;
    user.start({View::Problem, "warm-up-kv"});
    user.type("128 KiB");
    user.restart(std::nullopt);
    user.press(Qt::Key_Return);
    REQUIRE_THAT(user.reads("verdict"), mentions("Right."));
    user.restart(gui::Route{View::Problem, "warm-up-kv"});
    CHECK(user.reads("answer").empty());
}

TEST_CASE("Reopening: a new study day starts on Today and keeps the drafts") {
    User user;
    user.startStudying({View::CardEditor});
    user.type("What is a warp?");
    user.setClock("2027-01-05T03:59");
    user.restart(std::nullopt);
    REQUIRE(user.sees("front"));
    REQUIRE(user.window().close());
    user.kill();
    user.setClock("2027-01-05T04:00");
    user.resume();
    CHECK(user.sees("next"));
    user.restart(gui::Route{View::CardEditor});
    CHECK(boxText(user, "front") == "What is a warp?");
}

TEST_CASE("Reopening: a draft never replaces a card that was changed elsewhere") {
    User user;
    addOwnCard(user.elsewhere(), {"Lanes in a warp?", "32"});
    user.start({View::CardEditor, "1"});
    user.fill("backSide", "Thirty-two");
    user.restart(std::nullopt);
    CHECK(boxText(user, "backSide") == "Thirty-two");
    editOwnCard(user.elsewhere(), "1", {"Lanes in a wavefront?", "64"});
    user.restart(std::nullopt);
    CHECK(boxText(user, "backSide") == "64");
}

TEST_CASE("Reopening: a question keeps its notes and its ticks past the reveal") {
    User user;
    user.start({View::Question});
    user.fill("notes", "bytes over bandwidth");
    user.click("reveal");
    user.press(Qt::Key_2);
    const std::string before = user.reads();
    user.restart(std::nullopt);
    CHECK(user.reads() == before);
    CHECK(boxText(user, "laterNotes") == "bytes over bandwidth");
}

TEST_CASE("Reopening: a chain goes on from the step that was reached") {
    User user;
    user.start({View::Chain});
    const std::string scenario = user.reads("scenario");
    user.click("giveUp");
    user.click("next");
    user.type("12");
    user.restart(std::nullopt);
    CHECK(user.reads("scenario") == scenario);
    CHECK_THAT(user.reads(), mentions("Step 2 of"));
    CHECK(user.reads("answer") == "12");
}

TEST_CASE("Reopening: a story being written comes back in its form and is saved once") {
    User user;
    user.start({View::Stories, "new"});
    user.fill("situation", "The softmax was slow");
    SECTION("after a close") { user.restart(std::nullopt); }
    SECTION("after a kill") { killAfterPause(user, "was slow"); }
    CHECK(boxText(user, "situation") == "The softmax was slow");
    user.fill("title", "Softmax");
    user.click("saveStory");
    user.restart(gui::Route{View::Stories, "new"});
    CHECK(boxText(user, "situation").empty());
    CHECK(listStories(user.elsewhere()).size() == 1);
}

TEST_CASE("Reopening: a calculator has the same inputs and so the same results") {
    User user;
    user.start({View::Calculators});
    user.click("tab:occupancy");
    const std::string untouched = user.reads("results");
    user.fill("--threads", "96");
    auto& gpu = user.find<QComboBox>("--gpu");
    gpu.setCurrentIndex((gpu.currentIndex() + 1) % gpu.count());
    const QString chosen = gpu.currentText();
    user.restart(std::nullopt);
    user.restart(std::nullopt);
    CHECK(user.reads("--threads") == "96");
    CHECK(user.find<QComboBox>("--gpu").currentText() == chosen);
    CHECK(user.reads("results") != untouched);
}

TEST_CASE("Reopening: searches keep their text") {
    User user;
    addOwnCard(user.elsewhere(), {"Lanes in a warp?", "32"});
    addOwnCard(user.elsewhere(), {"Bytes in a sector?", "32"});
    user.start({View::Cards});
    user.fill("search", "sector");
    user.press(Qt::Key_K, Qt::ControlModifier);
    user.type("bank conf");
    user.restart(std::nullopt);
    CHECK(user.reads("count") == "1 card");
    user.press(Qt::Key_K, Qt::ControlModifier);
    CHECK(user.reads("query") == "bank conf");
}

TEST_CASE("Reopening: a lesson is scrolled to where it was") {
    User user;
    user.start({View::Lesson, "kv-cache"});
    scrollBar(user).setValue(700);
    user.restart(std::nullopt);
    CHECK(scrollBar(user).value() == 700);
}

TEST_CASE("Reopening: content that is gone or a file that is rubbish leads quietly to Today") {
    User user;
    user.startStudying({View::Problem, "warm-up-kv"});
    REQUIRE(user.window().close());
    user.kill();
    SECTION("gone") { std::filesystem::remove_all(user.home().path() / "content"); }
    SECTION("rubbish") { user.home().write("drafts.json", R"({"day": "2027-01-04", "page": 7, "drafts": [)"); }
    user.resume();
    CHECK(user.sees("next"));
    CHECK(!user.sees("toast"));
}

TEST_CASE("Reopening: the lock that a kill left on the window's settings stops nothing") {
    User user;
    // Qt's lock file, of a process that cannot exist: Linux gives no id above 2^22.
    user.home().write("window.ini.lock",
                      "4194305\nridgepoint-gui\n" + QSysInfo::machineHostName().toStdString() + "\n");
    user.start({View::Settings});
    user.click("Theme:Dark");
    CHECK_THAT(readFile(user.home().path() / "window.ini"), mentions("theme=dark"));
}

TEST_CASE("Reopening: a window that was on a monitor since unplugged comes back on screen") {
    User user;
    user.start();
    user.window().move(9000, 6000);
    user.restart();
    CHECK(user.window().screen()->geometry().contains(user.window().geometry().topLeft()));
}

TEST_CASE("Reopening: the window names a content file that it left out and Settings says why") {
    User user;
    user.home().write("content/drills/mine.toml", "title = \n");
    user.start();
    CHECK_THAT(user.reads("toast"), mentions("mine.toml"));
    user.press(Qt::Key_Comma, Qt::ControlModifier);
    CHECK_THAT(user.reads("leftOut"), mentions("mine.toml:1: "));
}

}  // namespace ridgepoint::test
