#include "base/files.h"
#include "tests/app/data/keeper.h"
#include "tests/support/catch.h"

using namespace ridgepoint;
using namespace ridgepoint::test;

TEST_CASE_METHOD(Keeper, "The export holds every table and what was undone and the user's files") {
    review(2);
    run({"undo"});
    run({"cards", "add", "Say \"µs\"", "a\tb"});
    home.write("labs/softmax.cu", "// µ\r\n");
    home.write("content/picture.png", "\x89PNG");
    const auto file = elsewhere.path() / "all.json";
    run({"export", file});
    const auto all = nlohmann::json::parse(readFile(file));

    const std::string tables =
        firstValue(store(), "SELECT json_group_array(name) FROM sqlite_schema WHERE type = 'table'");
    for (const std::string table : nlohmann::json::parse(tables)) {
        CAPTURE(table);
        CHECK(std::to_string(all.at(table).size()) == firstValue(store(), "SELECT count(*) FROM " + table));
    }
    CHECK(all["reviews"][0]["answer"] == "295 FLOP/B");
    CHECK(all["reviews"][0]["seconds"] == 9.5);
    CHECK(all["reviews"][0]["study_day"] == "2027-01-04");
    CHECK(all["reviews"][0]["undone"] == false);
    CHECK(all["reviews"][1]["undone"] == true);
    CHECK(all["documents"][0]["body"]["front"] == "Say \"µs\"");
    CHECK(all["files"] == R"([{"name": "content/picture.png", "hex": "89504e47"},
                              {"name": "labs/softmax.cu", "text": "// µ\r\n"}])"_json);
    CHECK(nlohmann::json::parse(run({"export"})) == all);
}

TEST_CASE_METHOD(Keeper, "An export that meets damage offers the newest good backup") {
    review(2);
    const auto backup = json({"backup"})["file"];
    SECTION("in its pages") { damage(store()); }
    SECTION("in a column's name") { execute(store(), "ALTER TABLE actions RENAME COLUMN study_day TO studx_day"); }
    CHECK(json({"export"})["backup"]["file"] == backup);
    CHECK(status == 3);
}

TEST_CASE_METHOD(Keeper, "A backup or an export makes a new user's store and upgrades an earlier one") {
    const std::string command = GENERATE("backup", "export");
    run({command});
    CHECK(status == 0);
    review(2);
    goBackOneVersion();
    const auto reviews = json({command})["reviews"];
    CHECK((reviews.is_array() ? reviews.size() : reviews.get<std::size_t>()) == 2);
    CHECK_THAT(run({"backups"}), mentions("before-upgrade"));
}
