#include "app/study/data/restore.h"
#include "base/files.h"
#include "base/is_there.h"
#include "tests/app/data/keeper.h"
#include "tests/support/catch.h"
#include "tests/support/failing_disk.h"

#include <SQLiteCpp/Database.h>

#include <future>

using namespace ridgepoint;
using namespace ridgepoint::test;
namespace fs = std::filesystem;

namespace {

// The store and its hot journal, as a program leaves them that dies with a write half done.
void exitUncleanly(const fs::path& store) {
    const fs::path journal = store.string() + "-journal";
    const fs::path copy = store.string() + "-copy";
    fs::copy_file(store, copy);
    {
        SQLite::Database writer(copy.string(), SQLite::OPEN_READWRITE);
        writer.exec("PRAGMA cache_size = 1; BEGIN; UPDATE reviews SET answer = hex(zeroblob(2000))");
        fs::copy_file(copy, store, fs::copy_options::overwrite_existing);
        fs::copy_file(copy.string() + "-journal", journal);
    }
    fs::remove(copy);
}

}  // namespace

TEST_CASE_METHOD(Keeper, "Restoring 100 reviews after an unclean exit at 150 gives 100 and keeps the rest aside") {
    review(100);
    const fs::path backup = backUp(setup()).file;
    review(50);
    exitUncleanly(store());

    const fs::path aside = json({"restore", backup})["set_aside"].get<std::string>();
    CHECK(reviewsIn(store()) == 100);
    CHECK(firstValue(store(), "PRAGMA integrity_check") == "ok");
    CHECK(isThere(aside / "ridgepoint.db-journal"));

    // What was set aside can be restored in its turn, and its half-done write is not part of it.
    run({"restore", aside / "ridgepoint.db"});
    CHECK(reviewsIn(store()) == 150);
    CHECK(firstValue(store(), "SELECT max(length(answer)) FROM reviews") == "10");
}

TEST_CASE_METHOD(Keeper, "A restore brings back lab files and content and sets the changed ones aside") {
    home.write("labs/changed.cu", "old");
    home.write("content/notes/lost.md", "lost");
    const fs::path backup = backUp(setup(), elsewhere.path()).file;
    home.write("labs/changed.cu", "new");
    home.write("labs/later.cu", "later");
    fs::remove_all(home.path() / "content");

    const Restoration done = restoreBackup(setup(), backup);
    CHECK(readFile(home.path() / "labs/changed.cu") == "old");
    CHECK(readFile(done.setAside / "labs/changed.cu") == "new");
    CHECK(readFile(home.path() / "labs/later.cu") == "later");
    CHECK(readFile(home.path() / "content/notes/lost.md") == "lost");
}

TEST_CASE_METHOD(Keeper, "A backup moves a user to a machine with no folder yet") {
    run({"interview", "add", "nvidia", "2027-02-01"});
    run({"cards", "add", "Lanes in a warp?", "32"});
    home.write("labs/softmax.cu", "// mine");
    const auto before = json({"export"});
    const fs::path backup = backUp(setup(), elsewhere.path()).file;
    fs::remove_all(home.path());

    CHECK(json({"restore", backup})["set_aside"].is_null());
    CHECK_THAT(before["documents"].dump(), mentions("Lanes in a warp?"));
    CHECK(json({"export"}) == before);
}

TEST_CASE_METHOD(Keeper, "A restored store does not keep the room of the backup's files") {
    review(2);
    home.write("labs/dump.bin", std::string(1 << 20, 'z'));
    const auto before = fs::file_size(store());
    std::ignore = restoreBackup(setup(), backUp(setup()).file);
    CHECK(fs::file_size(store()) <= before);
}

TEST_CASE_METHOD(Keeper, "A lost store offers the newest good backup and starts no fresh profile") {
    for (const char* day : {"2027-01-04", "2027-01-05", "2027-01-06"}) {
        localTime = day;
        review(10);
        run({"today"});
    }
    const std::vector<KeptBackup> kept = keptBackups(setup());
    REQUIRE(kept.size() == 3);
    damage(kept[0].file);
    SECTION("cut to nothing") { fs::resize_file(store(), 0); }
    SECTION("cut in half") { fs::resize_file(store(), fs::file_size(store()) / 2); }
    SECTION("overwritten") { damage(store()); }
    SECTION("not a database") { writeFile(store(), std::string(9000, 'x')); }
    SECTION("no longer ours") { execute(store(), "PRAGMA application_id = 7"); }
    SECTION("deleted") { fs::remove(store()); }
    const auto bytes = [&] { return isThere(store()) ? readFile(store()) : "no file"; };
    const std::string before = bytes();

    for (int day = 10; day < 20; ++day) {
        localTime = fmt::format("2027-01-{}", day);
        const auto reply = json({"hours", "2"});
        CHECK(status == 3);
        CHECK(reply["backup"]["file"] == kept[1].file.string());
        CHECK_THAT(reply["error"].get<std::string>(), mentions("ridgepoint restore " + kept[1].file.string()));
    }
    run({"backup"});
    CHECK(status == 3);
    CHECK(bytes() == before);
    CHECK(keptBackups(setup()).size() == 3);

    run({"restore", kept[1].file});
    CHECK(Study(setup()).log().reviews.size() == 20);
}

TEST_CASE_METHOD(Keeper, "Damage that SQLite cannot see gets into no backup and the last good one is offered") {
    run({"cards", "add", "Lanes in a warp?", "32"});
    review(2);
    const fs::path lab = home.write("labs/softmax.cu", "morning");
    const std::string good = backUp(setup()).file;
    writeFile(lab, "evening");
    execute(store(), GENERATE("UPDATE actions SET study_day = '2027-0x-04' WHERE id = 2",
                              "UPDATE documents SET body = 'x' || substr(body, 2)",
                              "UPDATE reviews SET action = 99 WHERE rowid = 1",
                              "ALTER TABLE reviews RENAME COLUMN mistake TO mistakf"));
    REQUIRE(firstValue(store(), "PRAGMA integrity_check") == "ok");

    localTime = "2027-01-05T09:00";
    CHECK(json({"backup"})["backup"]["file"] == good);
    run({"cards", "list"});
    CHECK_THAT(errors, mentions("ridgepoint restore " + good));
    CHECK(keptBackups(setup()).front().file == good);
    run({"restore", good});
    CHECK(readFile(lab) == "evening");
    CHECK_THAT(run({"cards", "list"}), mentions("Lanes in a warp?"));
}

TEST_CASE_METHOD(Keeper, "Recovering a damaged store keeps the later work on lab files") {
    review(1);
    home.write("labs/worked-on.cu", "morning");
    home.write("labs/emptied.cu", "whole");
    const fs::path backup = backUp(setup()).file;
    home.write("labs/worked-on.cu", "evening");
    home.write("labs/emptied.cu", "");
    damage(store());

    CHECK_THAT(run({"restore", backup}), mentions("labs/worked-on.cu"));
    CHECK(readFile(home.path() / "labs/worked-on.cu") == "evening");
    CHECK(readFile(home.path() / "labs/emptied.cu") == "whole");
    run({"restore", backup});
    CHECK(readFile(home.path() / "labs/worked-on.cu") == "morning");
}

TEST_CASE_METHOD(Keeper, "A file that is no whole backup is refused and nothing changes") {
    review(2);
    home.write("labs/a.cu", "// mine");
    const fs::path file = backUp(setup(), elsewhere.path()).file;
    review(1);
    std::string cause = "changed since it was made";
    SECTION("one letter of an answer") { execute(file, "UPDATE reviews SET answer = '296 FLOP/B' WHERE action = 1"); }
    SECTION("a lost row") { execute(file, "DELETE FROM reviews WHERE action = 2"); }
    SECTION("one letter of a file") { execute(file, "UPDATE backup_files SET bytes = '// nine'"); }
    SECTION("a name that leads elsewhere") {
        const char* name = GENERATE("labs/../../a.cu", "/a.cu", "ridgepoint.db", "");
        execute(file, fmt::format("UPDATE backup_files SET name = '{}'", name));
        cause = "outside your lab files";
    }
    SECTION("damaged") {
        damage(file);
        cause = "damaged";
    }
    SECTION("empty") {
        writeFile(file, "");
        cause = "empty";
    }
    SECTION("another program's") {
        execute(file, "PRAGMA application_id = 7");
        cause = "not Ridgepoint's";
    }
    SECTION("later") {
        execute(file, "PRAGMA user_version = 99");
        cause = "later Ridgepoint";
    }
    SECTION("absent") {
        fs::remove(file);
        cause = "No such file";
    }
    run({"restore", file});
    CHECK(status == 2);
    CHECK_THAT(errors, mentions(cause));
    CHECK(reviewsIn(store()) == 3);
    CHECK_FALSE(isThere(home.path() / "replaced"));
}

TEST_CASE_METHOD(Keeper, "A restore on a full disk changes nothing") {
    review(2);
    const fs::path backup = backUp(setup()).file;
    review(1);
    {
        const FullDisk full(8192);
        run({"restore", backup});
    }
    CHECK_THAT(errors, mentions("Not saved"));
    CHECK(reviewsIn(store()) == 3);
}

TEST_CASE_METHOD(Keeper, "A restore that runs out of room at its last file changes none of the others") {
    constexpr std::size_t room = 1 << 18;
    const fs::path first = home.write("labs/a.cu", "old");
    const fs::path last = home.write("labs/z.bin", "small");
    const fs::path backup = backUp(setup()).file;
    writeFile(first, "new");
    writeFile(last, std::string(2 * room, 'z'));
    {
        const FullDisk full(room);
        run({"restore", backup});
    }
    CHECK_THAT(errors, mentions("Not saved") && mentions("z.bin"));
    CHECK(readFile(first) == "new");
    CHECK(fs::is_empty(home.path() / "replaced"));
}

TEST_CASE_METHOD(Keeper, "A restore waits for a write that is under way and sets it aside whole") {
    review(2);
    const fs::path backup = backUp(setup()).file;
    SQLite::Database writer(store().string(), SQLite::OPEN_READWRITE, 30'000);
    writer.exec("BEGIN IMMEDIATE; INSERT INTO reviews SELECT * FROM reviews");
    auto restoring = std::async(std::launch::async, [&] { return restoreBackup(setup(), backup); });
    CHECK(restoring.wait_for(std::chrono::seconds(1)) == std::future_status::timeout);
    CHECK_NOTHROW(writer.exec("COMMIT"));
    CHECK(reviewsIn(restoring.get().setAside / "ridgepoint.db") == 4);
    CHECK(reviewsIn(store()) == 2);
}

TEST_CASE_METHOD(Keeper, "An open window follows a restore and writes to the restored store") {
    run({"interview", "add", "groq", "2027-02-01"});
    const fs::path backup = backUp(setup()).file;
    fs::remove(store());
    fs::rename(home.path() / "backups", elsewhere.path() / "backups");
    run({"interview", "add", "modal", "2027-02-01"});
    Study window(setup());
    REQUIRE(window.log().interviewChanges.at(0).company == "modal");
    const Freshness before = freshness(window);

    run({"restore", elsewhere.path() / "backups" / backup.filename()});
    CHECK(freshness(window) != before);
    CHECK(window.log().interviewChanges.at(0).company == "groq");
    window.record("Answered", [](Action& action) { action.add(Review{"drill:ridge-point", 3}); });
    CHECK(reviewsIn(store()) == 1);
}

TEST_CASE_METHOD(Keeper, "A backup copied into place by hand is a store and can be copied and restored again") {
    review(2);
    fs::copy_file(backUp(setup()).file, store(), fs::copy_options::overwrite_existing);
    review(1);
    fs::copy_file(store(), elsewhere.path() / "copy.db");
    CHECK(json({"restore", elsewhere.path() / "copy.db"})["reviews"] == 3);
}

TEST_CASE_METHOD(Keeper, "A store that is a link stays one through a restore") {
    review(2);
    const fs::path backup = backUp(setup()).file;
    const fs::path real = elsewhere.path() / "synced.db";
    fs::rename(store(), real);
    fs::create_symlink(real, store());
    review(1);
    const Restoration done = restoreBackup(setup(), backup);
    CHECK(fs::is_symlink(store()));
    CHECK(reviewsIn(real) == 2);
    CHECK(reviewsIn(done.setAside / "synced.db") == 3);
}

TEST_CASE_METHOD(Keeper, "Starting afresh deletes neither the store nor a backup") {
    review(2);
    const fs::path backup = backUp(setup()).file;
    const fs::path aside = json({"start-afresh"})["set_aside"].get<std::string>();
    CHECK(Study(setup()).log().reviews.empty());
    CHECK(reviewsIn(aside / "ridgepoint.db") == 2);
    CHECK(reviewsIn(aside / "backups" / backup.filename()) == 2);
}
