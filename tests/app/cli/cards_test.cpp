#include "app/study/cards/own_cards.h"
#include "base/files.h"
#include "tests/app/cli/terminal.h"
#include "tests/support/catch.h"

using namespace ridgepoint;
using namespace ridgepoint::test;

namespace {

using Words = std::vector<std::string>;

struct CardUser : Terminal {
    CardUser() { localTime = "2026-03-02T09:00"; }

    std::string path(std::string_view name) const { return (home.path() / name).string(); }

    // Added, updated, unchanged, skipped.
    std::vector<int> importing(const std::string& file) {
        const nlohmann::json report = json({"cards", "import", file});
        return {report.at("added"), report.at("updated"), report.at("unchanged"), report.at("skipped")};
    }
    std::vector<int> importingText(std::string_view text) { return importing(home.write("cards.csv", text)); }

    Words listed(const std::string& key, const std::string& search = "") {
        Words values;
        const nlohmann::json listing = json({"cards", "list", search});
        for (const auto& card : listing.at("cards"))
            values.push_back(card.at(key).is_string() ? card[key].get<std::string>() : card[key].dump());
        return values;
    }

    Words active() const {
        Study study(setup());
        return activeOwnCardKeys(study);
    }
};

}  // namespace

TEST_CASE("An import is previewed and then made once and undone as a whole") {
    CardUser user;
    const std::string file = user.home.write("cards.csv", "b,1\na,2\nb,1\nc,\nd,3\n");
    CHECK_THAT(user.run({"cards", "import", file, "--preview"}),
               mentions("separated by commas") && mentions("Skipped line 4") && mentions("3 added"));
    CHECK(user.listed("front").empty());
    CHECK(user.importing(file) == std::vector{3, 0, 0, 2});
    CHECK(user.importing(file) == std::vector{0, 0, 3, 2});
    CHECK(user.listed("front") == Words{"b", "a", "d"});
    CHECK_THAT(user.run({"undo"}), mentions("Imported cards.csv"));
    CHECK(user.listed("front").empty());
}

TEST_CASE("A file that cannot be read to its end imports nothing") {
    CardUser user;
    const std::string error =
        user.json({"cards", "import", user.home.write("cards.csv", "a,1\nb,2\n\"c,3\n")}).at("error");
    CHECK_THAT(error, mentions("Nothing was imported") && mentions("line 3"));
    CHECK(user.status == 2);
    CHECK(user.listed("front").empty());
}

TEST_CASE("A changed row updates its card and cards with one front stay apart") {
    CardUser user;
    CHECK(user.importingText("same,1\nsame,2\nother,3\n") == std::vector{3, 0, 0, 0});
    user.run({"cards", "tag", "mine", "3"});
    CHECK(user.importingText("same,2\nother,changed\nsame,1\nnew,4\n") == std::vector{1, 1, 2, 0});
    CHECK(user.listed("back") == Words{"1", "2", "changed", "4"});
    CHECK(user.listed("front", "tag:mine") == Words{"other"});
}

TEST_CASE("Importing a file again does not undo what was edited here") {
    CardUser user;
    const std::string text = "Front,Back,Tags,Suspended\na,1,x,\nb,2,x,\n";
    user.importingText(text);
    user.run({"cards", "edit", "1", "--front", "a better front"});
    user.run({"cards", "untag", "x", "2"});
    user.run({"cards", "suspend", "2"});
    CHECK(user.importingText(text) == std::vector{0, 0, 2, 0});
    CHECK(user.listed("front", "is:active") == Words{"a better front"});
    CHECK(user.listed("front", "tag:x") == Words{"a better front"});
}

TEST_CASE("An edit travels in each format as one update that keeps the GUID and the history") {
    const std::string name = GENERATE("out.apkg", "out.txt", "out.csv", "out.tsv");
    CardUser first;
    CardUser second;
    first.run({"cards", "add", "vector<float>\n    2*L*H", "=1+1", "--tags", "a, b"});
    first.run({"cards", "add", "{{c1::std::min}} and {{c2::max}}"});
    first.run({"cards", "export", first.path(name), "--own"});
    CHECK(second.importing(first.path(name)) == std::vector{3, 0, 0, 0});
    CHECK(second.json({"cards", "list"}) == first.json({"cards", "list"}));

    const std::string due = second.json({"cards", "rate", "1", "3"}).at("due");
    first.run({"cards", "edit", "1", "--back", "=2"});
    first.run({"cards", "export", first.path(name), "--own"});
    CHECK(second.importing(first.path(name)) == std::vector{0, 1, 2, 0});
    CHECK(second.listed("back").front() == "=2");
    CHECK(second.listed("guid") == first.listed("guid"));
    CHECK(second.listed("due").front() == due);
}

TEST_CASE("An export keeps the file that it replaces and says so") {
    CardUser user;
    user.run({"cards", "add", "a", "b"});
    writeFile(user.path("notes.txt"), "precious");
    CHECK_THAT(user.run({"cards", "export", user.path("notes.txt"), "--own"}), mentions("notes.previous.txt"));
    CHECK(readFile(user.path("notes.previous.txt")) == "precious");
}

TEST_CASE("Exported drills and questions do not come back as own cards") {
    const std::string name = GENERATE("out.apkg", "out.txt", "out.csv");
    CardUser user;
    user.run({"cards", "add", "a", "b"});
    const nlohmann::json report = user.json({"cards", "export", user.path(name), "--all"});
    const int shipped = report.at("problems").get<int>() + report.at("questions").get<int>();
    CHECK(shipped > 0);
    CHECK(user.importing(user.path(name)) == std::vector{0, 0, 1, shipped});
}

TEST_CASE("A card waits for the day that its package set unless an interview comes first") {
    CardUser first;
    first.run({"cards", "add", "a", "b"});
    const std::string due = first.json({"cards", "rate", "1", "4"}).at("due");
    first.run({"cards", "export", first.path("out.apkg"), "--own"});
    CardUser second;
    CHECK(second.json({"cards", "import", first.path("out.apkg")}).at("reviews") == 1);
    CHECK(second.listed("due") == Words{due});
    CHECK(second.active().empty());
    second.run({"interview", "add", "nvidia", "2026-03-05"});
    CHECK(second.active() == Words{"own:1.1"});
    second.run({"undo"});
    second.localTime = due + "T09:00";
    CHECK(second.active() == Words{"own:1.1"});
}

TEST_CASE("Cards are found by words and phrases and tags and state") {
    CardUser user;
    user.importingText(
        "Warp size?,32 lanes,cuda::basics\nSize of a warp tile?,64,cudnn\n{{c1::std::min}} of {{c2::two}},,cpp\n");
    user.run({"cards", "suspend", "3.2"});
    CHECK(user.listed("id", "SIZE warp") == Words{"1.1", "2.1"});
    CHECK(user.listed("id", "\"warp size\"") == Words{"1.1"});
    CHECK(user.listed("id", "tag:cuda") == Words{"1.1"});
    CHECK(user.listed("id", "\"std::min of\" is:suspended") == Words{"3.2"});
    CHECK(user.active() == Words{"own:1.1", "own:2.1", "own:3.1"});
    CHECK(user.json({"cards", "remove", "--matching", "warp"}).at("changed") == 2);
    CHECK(user.json({"cards", "resume", "3"}).at("changed") == 1);
    CHECK(user.active() == Words{"own:3.1", "own:3.2"});
}

TEST_CASE("A new card never inherits the history of a removed one") {
    CardUser user;
    user.run({"cards", "add", "a", "b"});
    user.run({"cards", "rate", "1", "3"});
    user.run({"cards", "remove", "1"});
    user.run({"cards", "add", "c", "d"});
    CHECK(user.listed("due") == Words{"null"});
}

TEST_CASE("A card that cannot be saved or found is refused with the cause") {
    const auto [words, cause] = GENERATE(table<Words, std::string>({
        {{"cards", "add", "front only"}, "back is empty"},
        {{"cards", "add", "a", "b"}, "already, as 1.1"},
        {{"cards", "edit", "1.2", "--back", "c"}, "no card \"1.2\""},
        {{"cards", "suspend"}, "by their ids"},
        {{"cards", "rate", "1", "5"}, "from 1 to 4"},
        {{"cards", "export", "cards.pdf"}, ".apkg"},
    }));
    CardUser user;
    user.run({"cards", "add", "a", "b"});
    user.run(words);
    CHECK(user.status == 2);
    CHECK_THAT(user.errors, mentions(cause));
}

TEST_CASE("At the prompt a missed card comes back after the others") {
    CardUser user;
    user.importingText("first,1\nsecond,2\n");
    const std::string shown = user.run({"cards", "review"}, "\n1\n\n9\n3\n\n3\n");
    CHECK(shown.rfind("first") > shown.find("second"));
    CHECK_THAT(shown, mentions("No card of yours is due") && mentions("3 answers saved"));
}

TEST_CASE("Imported cards come up in today's review even if the list was already made") {
    CardUser user;
    user.run({"interview", "add", "nvidia", "2026-03-23"});
    user.run({"today"});
    user.importingText("my own front,1\n");
    CHECK_THAT(user.json({"today"}).dump(), mentions("review:"));
    CHECK_THAT(user.run({"review"}, "q\n"), mentions("my own front"));
    CHECK_THAT(user.run({"drill"}, "q\n"), mentions("my own front"));
    user.run({"cards", "suspend", "1"});
    CHECK_THAT(user.run({"review"}, "q\n"), !mentions("my own front"));
}
