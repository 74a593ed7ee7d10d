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
