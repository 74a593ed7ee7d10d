#include "app/study/data/restore.h"
#include "base/files.h"
#include "base/is_there.h"
#include "tests/app/data/keeper.h"
#include "tests/support/catch.h"
#include "tests/support/failing_disk.h"

using namespace ridgepoint;
using namespace ridgepoint::test;
namespace fs = std::filesystem;

TEST_CASE_METHOD(Keeper, "A backup made while the store is open holds all 50 reviews and the user's files") {
    Study window(setup());
    review(50);
    REQUIRE(window.log().reviews.size() == 50);
    home.write("labs/softmax.cu", "// mine");
    home.write("content/notes/.git/HEAD", "not wanted");
    home.write("cache/anything", "not wanted");
    const fs::path file = elsewhere.path() / "my backup";
    const auto reply = json({"backup", file});
    CHECK(status == 0);
    CHECK(reply["reviews"] == 50);
    CHECK(reviewsIn(file) == 50);
    CHECK(firstValue(file, "PRAGMA integrity_check") == "ok");
    CHECK(firstValue(file, "SELECT group_concat(name || '=' || bytes) FROM backup_files") == "labs/softmax.cu=// mine");
}

TEST_CASE_METHOD(Keeper, "Own content behind a link is backed up and a ring of links ends") {
    elsewhere.write("repo/glossary.txt", "kept");
    fs::create_directory_symlink(elsewhere.path() / "repo", home.path() / "content");
    fs::create_directory_symlink(elsewhere.path() / "repo", elsewhere.path() / "repo/again");
    CHECK(firstValue(backUp(setup()).file, "SELECT group_concat(name) FROM backup_files") == "content/glossary.txt");
}

TEST_CASE_METHOD(Keeper, "A file too large for a backup is named and the rest is saved") {
    fs::resize_file(home.write("labs/dump.bin", ""), (16 << 20) + 1);
    home.write("labs/empty.cu", "");
    const auto reply = json({"backup"});
    CHECK(reply["files"] == 1);
    CHECK_THAT(reply["left_out"].at(0).get<std::string>(), mentions("dump.bin"));
}

TEST_CASE_METHOD(Keeper, "The first command of each study day makes a backup") {
    run({"today"});
    CHECK(keptBackups(setup()).empty());
    run({"hours", "2"});
    run({"hours", "3"});
    localTime = "2027-01-05T03:59";
    run({"today"});
    CHECK(keptBackups(setup()).size() == 1);
    localTime = "2027-01-05T04:00";
    run({"today"});
    const auto listed = json({"backups"})["backups"];
    REQUIRE(listed.size() == 2);
    CHECK(listed[0]["date"] == "2027-01-05");
    CHECK(listed[0]["good"] == true);
}

TEST_CASE_METHOD(Keeper, "Within a day a backup is made again when it is an hour behind or on leaving after a change") {
    const auto countAfter = [&](BackupOccasion occasion) {
        backUpIfDue(setup(), occasion);
        return keptBackups(setup()).size();
    };
    review(1);
    CHECK(countAfter(BackupOccasion::Working) == 1);
    CHECK(countAfter(BackupOccasion::Leaving) == 1);

    const fs::path lab = home.write("labs/softmax.cu", "");
    const auto editAfter = [&](int minutes) {
        fs::last_write_time(lab, fs::last_write_time(store()) + std::chrono::minutes(minutes));
    };
    editAfter(59);
    CHECK(countAfter(BackupOccasion::Working) == 1);
    editAfter(60);
    CHECK(countAfter(BackupOccasion::Working) == 2);
    editAfter(61);
    CHECK(countAfter(BackupOccasion::Leaving) == 3);
}

TEST_CASE_METHOD(Keeper, "A backup that cannot be written leaves the last one and no draft") {
    review(50);
    const fs::path file = elsewhere.path() / "backup.db";
    run({"backup", file});
    review(1);
    {
        const FullDisk full(8192);
        run({"backup", file});
    }
    CHECK(status == 3);
    CHECK_THAT(errors, mentions("Not saved"));
    CHECK(checkBackup(file).reviews == 50);
    CHECK(std::distance(fs::directory_iterator(elsewhere.path()), {}) == 1);
}

TEST_CASE_METHOD(Keeper, "A failed daily backup is told and does not fail the command") {
    home.write("backups", "a file in the folder's place");
    run({"hours", "2"});
    CHECK(status == 0);
    CHECK_THAT(errors, mentions("backup could not be made") && !mentions("Not saved"));
}

TEST_CASE_METHOD(Keeper, "Neither a backup nor an export nor a restore takes the store itself for its file") {
    review(3);
    run({GENERATE("backup", "export", "restore"), store()});
    CHECK(status == 2);
    CHECK(reviewsIn(store()) == 3);
}

TEST_CASE_METHOD(Keeper, "No command writes over the store or its journal or a kept backup") {
    run({"interview", "add", "nvidia", "2027-02-01"});
    review(3);
    const fs::path kept = backUp(setup()).file;
    for (const std::string& file : {store().string(), store().string() + "-journal", kept.string()}) {
        CAPTURE(file);
        CHECK(json({"backup", file}).contains("error"));
        CHECK(json({"export", file}).contains("error"));
        CHECK(json({"plan", "--ics", file}).contains("error"));
        CHECK(json({"plan", "--markdown", file}).contains("error"));
    }
    CHECK(reviewsIn(store()) == 3);
    CHECK(checkBackup(kept).reviews == 3);
}

TEST_CASE_METHOD(Keeper, "A backup may lie in the home folder but not among the files that it holds") {
    const fs::path lab = home.write("labs/softmax.cu", "// mine");
    run({"backup", lab.parent_path()});
    CHECK_THAT(errors, mentions("every backup would hold it"));
    run({"backup", lab});
    CHECK(readFile(lab) == "// mine");
    run({"backup", home.path()});
    CHECK(json({"backup", home.path() / "again.db"})["files"] == 1);
}

TEST_CASE_METHOD(Keeper, "A migration is preceded by a backup of the old version with the lab files") {
    review(5);
    home.write("labs/softmax.cu", "// mine");
    goBackOneVersion();
    CHECK(Study(setup()).log().reviews.size() == 5);
    const KeptBackup kept = keptBackups(setup()).at(0);
    CHECK(kept.kind == BackupKind::BeforeUpgrade);
    CHECK(firstValue(kept.file, "PRAGMA user_version") == "1");
    CHECK(checkBackup(kept.file).files == 1);

    review(1);
    run({"restore", kept.file});
    CHECK(Study(setup()).log().reviews.size() == 5);
}

TEST_CASE_METHOD(Keeper, "A migration that fails leaves the old version as it was") {
    review(5);
    goBackOneVersion();
    SECTION("halfway") { execute(store(), "CREATE TABLE documents (in_the_way)"); }
    SECTION("for want of a backup") { home.write("backups", "a file in the folder's place"); }
    const std::string before = readFile(store());
    run({"today"});
    CHECK(status == 3);
    CHECK(readFile(store()) == before);
}
