#include "app/study/data/json_export.h"
#include "tests/app/data/keeper.h"
#include "tests/support/catch.h"

#include <SQLiteCpp/Database.h>

#include <future>

using namespace ridgepoint;
using namespace ridgepoint::test;
namespace fs = std::filesystem;

TEST_CASE_METHOD(Keeper, "A program that waits to read the store while a restore replaces it reads the new one") {
    review(2);
    const fs::path successor = home.path() / "successor.db";
    fs::copy_file(store(), successor);
    review(1);
    Study open(setup());
    REQUIRE(open.log().reviews.size() == 3);

    std::function<std::size_t()> countReviews;
    SECTION("which has it open") {
        countReviews = [&] { return open.log().reviews.size(); };
    }
    SECTION("which is starting") {
        countReviews = [&] { return Study(setup()).log().reviews.size(); };
    }
    SECTION("which is exporting") {
        countReviews = [&] { return nlohmann::json::parse(allDataAsJson(setup()))["reviews"].size(); };
    }
    // A restore's own steps, with a pause between them.
    SQLite::Database lock(store().string(), SQLite::OPEN_READWRITE);
    lock.exec("BEGIN EXCLUSIVE");
    auto reading = std::async(std::launch::async, countReviews);
    CHECK(reading.wait_for(std::chrono::milliseconds(300)) == std::future_status::timeout);
    fs::rename(successor, store());
    CHECK(reading.get() == 2);
}
