// What a release stored must open, whole, in every later one. released/make has what its user typed.

#include "base/files.h"
#include "tests/app/data/keeper.h"
#include "tests/support/catch.h"

using namespace ridgepoint;
using namespace ridgepoint::test;
namespace fs = std::filesystem;

namespace {

struct Upgrader : Keeper {
    // By each way that an old folder reaches a new program. Returns the release's folder.
    fs::path takeOver(const std::string& release, bool fromBackup) {
        fs::path folder = sourcePath("tests/app/data/released") / release;
        localTime = "2027-01-05T10:00";
        if (fromBackup) {
            fs::copy_file(folder / "backup.db", elsewhere.path() / "backup.db");
            run({"restore", elsewhere.path() / "backup.db"});
            REQUIRE(status == 0);
        } else {
            fs::copy(folder / "home", home.path(), fs::copy_options::recursive);
        }
        return folder;
    }
};

std::vector<std::string> releases() {
    std::vector<std::string> names;
    for (const auto& entry : fs::directory_iterator(sourcePath("tests/app/data/released")))
        if (entry.is_directory()) names.push_back(entry.path().filename());
    return names;
}

}  // namespace

TEST_CASE_METHOD(Upgrader, "Every value that a release exported is still in the export") {
    const fs::path folder = takeOver(GENERATE(from_range(releases())), GENERATE(false, true));
    auto then = nlohmann::json::parse(readFile(folder / "export.json"));
    for (const char* ofTheExport : {"format", "unix_seconds", "study_day"}) then.erase(ofTheExport);
    REQUIRE_FALSE(then["reviews"].empty());
    for (const auto& change : nlohmann::json::diff(then, json({"export"}))) {
        CAPTURE(folder, change);
        CHECK(change["op"] == "add");
    }
}

TEST_CASE_METHOD(Upgrader, "The first release's user finds all that they did and can go on") {
    takeOver("0.1.0", GENERATE(false, true));

    const auto interviews = json({"interview", "list"})["interviews"];
    REQUIRE(interviews.size() == 2);
    CHECK(interviews[0]["track"] == "devtech");
    CHECK(interviews[0]["gpu"] == "h200");
    CHECK(interviews[1]["date"] == "2027-02-12");
    const auto days = json({"plan"})["days"];
    CHECK(days[1]["budget_minutes"] == 120);
    CHECK(days[4]["budget_minutes"] == 180);

    const auto cards = json({"cards", "list"})["cards"];
    REQUIRE(cards.size() == 4);
    CHECK(cards[0]["back"] == "Thirty-two");
    CHECK_FALSE(cards[0]["due"].is_null());
    CHECK(cards[1]["back"] == "µs < ms");
    CHECK(cards[3]["front"] == "a && b");
    CHECK(cards[3]["suspended"] == true);

    CHECK(json({"story", "list"})["stories"].at(0)["measurement"] == "1.2 s");
    CHECK(json({"company", "show", "acme"})["name"] == "Acme");
    CHECK_THAT(run({"company", "show", "groq"}), mentions("Whiteboard"));
    CHECK(json({"company", "asked", "nvidia"})["asked"].at(0)["text"] == "Why is decode bound by memory?");
    CHECK(json({"mock", "list"})["mocks"].at(0)["over"] == true);
    CHECK(json({"backend"})["backend"] == "gpu");

    const auto attempts = json({"lab", "attempts", "vector-add"})["attempts"];
    REQUIRE(attempts.size() == 2);
    CHECK(attempts[0]["passed"] == false);
    CHECK(attempts[1]["passed"] == true);
    CHECK(attempts[1]["source"] == readFile(home.path() / "labs/vector-add.cu"));

    CHECK(json({"drill", "answer", "my-warps@2", "8"})["verdict"] == "right");
    CHECK(errors.empty());
}
