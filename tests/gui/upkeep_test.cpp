#include "app/study/library/link_check.h"
#include "app/study/plan/interviews.h"
#include "base/files.h"
#include "base/names.h"
#include "tests/gui/choose.h"
#include "tests/gui/file_dialog.h"
#include "tests/support/link_server.h"
#include "tests/support/variable.h"

namespace ridgepoint::test {
namespace {

// Only their own topic is ever checked, and all its resources are on a port that the test holds.
struct LinkUser : User {
    LinkServer server;
    Variable noProxy{"no_proxy", "127.0.0.1"};

    void checkOwnLinks() {
        writeTopicWithLinks(home(), {server.url("page"), server.url("lost")});
        start({gui::View::Settings});
        choose(*this, "linkTopic", "mine");
        CHECK_FALSE(sees("linkCheck"));
        click("checkLinks");
    }

    std::string seen(std::size_t index) {
        return lastSeen(elsewhere(), findById(elsewhere().curriculum().topics, "mine")->resources.at(index));
    }
};

}  // namespace

TEST_CASE_METHOD(LinkUser, "Upkeep: the link check names the link that is gone and dates both") {
    server.serve();
    checkOwnLinks();
    waitToRead("1 of 2 links live");
    CHECK_THAT(reads("linkCheck"), mentions("gone") && mentions(server.url("lost")) && !mentions(server.url("page")));
    CHECK(seen(0) == "2027-01-04, live from this machine");
    CHECK(seen(1) == "not checked; gone on 2027-01-04");
}

TEST_CASE_METHOD(LinkUser, "Upkeep: the link check says when no server answers") {
    checkOwnLinks();
    waitToRead("There seems to be no network");
    CHECK_FALSE(sees("cancelChore"));
}

TEST_CASE_METHOD(LinkUser, "Upkeep: a cancelled link check records nothing and can be run again") {
    server.stall();
    checkOwnLinks();
    click("cancelChore");
    CHECK_THAT(reads("linkCheck"), mentions("Cancelled"));
    CHECK(seen(0) == "not checked");
    server.serve();
    click("checkLinks");
    waitToRead("1 of 2 links live");
}

TEST_CASE("Upkeep: the content check finds a broken reference in a file that can be read") {
    User user;
    user.start({gui::View::Settings});
    user.home().write("content/topics/mine/topic.toml",
                      "title = 'Mine'\nsummary = 'Mine.'\nlesson_minutes = 5\nbuilds_on = ['no-such-topic']\n");
    user.home().write("content/topics/mine/lesson.md", "Mine.\n");
    user.click("checkContent");
    user.waitUntil([&] { return !user.sees("cancelChore"); });
    CHECK_THAT(user.reads("contentCheck"), mentions("mine/topic.toml:4") && mentions("no-such-topic"));

    const TemporaryFolder empty;
    user.click("checkFolder");
    pickFile(user, empty.path());
    user.waitToRead("holds no content");
}

TEST_CASE("Upkeep: the machine check reports every part and fails on a needed one") {
    User user;
    user.home().write("content/drills/mine.toml", "colour = 4\n");
    user.start({gui::View::Settings});
    user.click("checkMachine");
    user.waitToRead("Something that is needed is not in order");
    CHECK_THAT(user.reads("machineCheck"), mentions("store: ok") && mentions("content: not ok") &&
                                               mentions("mine.toml:1") && mentions("compiler: ") && mentions("gpu: "));
}

TEST_CASE("Upkeep: starting afresh asks first and sets the history aside") {
    User user;
    user.startStudying({gui::View::Settings});
    user.click("offerAfresh");
    user.click("keepHistory");
    CHECK(listInterviews(user.elsewhere()).size() == 1);
    user.click("offerAfresh");
    user.click("setAside");
    CHECK_THAT(user.reads("afreshOutcome"), mentions("What you had is in " + user.home().path().string()));
    CHECK(listInterviews(user.elsewhere()).empty());
    user.click("sidebar:Today");
    CHECK_THAT(user.reads(), mentions("Make my plan"));
}

TEST_CASE("The sheet is made for another company and saved as Markdown") {
    User user;
    user.startStudying({gui::View::Sheet});
    user.find<QComboBox>("sheetFor")
        .setCurrentIndex(user.find<QComboBox>("sheetFor").findText("Groq", Qt::MatchStartsWith));
    user.waitToRead("The night before Groq");
    user.click("markdown");
    pickFile(user, user.home().path() / "sheet.md");
    CHECK(readFile(user.home().path() / "sheet.md").starts_with("# The night before Groq"));
}

}  // namespace ridgepoint::test
