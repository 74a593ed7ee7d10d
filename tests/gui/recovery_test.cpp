#include "app/study/data/restore.h"
#include "app/study/plan/interviews.h"
#include "base/files.h"
#include "tests/gui/file_dialog.h"
#include "tests/gui/user.h"
#include "tests/support/failing_disk.h"

#include <fstream>

namespace ridgepoint::test {
namespace {

namespace fs = std::filesystem;

// In place, as a failing disk would.
void overwrite(const fs::path& file, const std::string& bytes) { std::ofstream(file, std::ios::binary) << bytes; }

// Someone with an interview in 21 days, and one backup that holds it.
class BackedUp {
public:
    BackedUp() {
        Study study(setup);
        beginStudy(study, {"nvidia", "libraries", "2027-01-25"}, "2");
        backup = backUp(setup).file;
    }

    User user;
    const StudySetup setup = user.elsewhere().setup();
    const fs::path store = setup.storeFile();
    fs::path backup;
};

}  // namespace

TEST_CASE_METHOD(BackedUp, "Recovery: a store that is empty or damaged or gone offers its backup and goes on from it") {
    SECTION("empty") { overwrite(store, ""); }
    SECTION("damaged") { fs::resize_file(store, fs::file_size(store) / 2); }
    SECTION("gone") { fs::remove(store); }
    const auto bytes = [&] { return exists(store) ? readFile(store) : "none"; };
    const std::string before = bytes();
    user.start();
    CHECK_THAT(user.reads("damage"), mentions(store.string()));
    CHECK_THAT(user.reads("backup"), mentions("Made on 2027-01-04") && mentions(backup.string()));
    user.press(Qt::Key_Return);
    user.click("sidebar:Plan");
    user.click("sidebar:Today");
    REQUIRE(user.sees("recovery"));
    CHECK((bytes() == before));

    user.click("restore");
    CHECK_THAT(user.reads(), mentions("In 21 days") && mentions("Restored"));
}

TEST_CASE_METHOD(BackedUp, "Recovery: a damaged backup is passed over for the newest good one") {
    overwrite(backUp(setup).file, "rubbish");
    overwrite(store, "");
    user.start();
    CHECK_THAT(user.reads("backup"), mentions(backup.string()));
}

TEST_CASE_METHOD(BackedUp, "Recovery: an answer typed when the store is damaged is recorded once after the restore") {
    user.start({gui::View::Problem, "warm-up-kv"});
    user.type("128 KiB");
    overwrite(store, "");
    SECTION("found by the answer") { user.press(Qt::Key_Return); }
    SECTION("found by the window") {}
    user.waitUntil([&] { return user.sees("recovery"); });
    user.click("restore");
    CHECK(user.reads("answer") == "128 KiB");
    user.press(Qt::Key_Return);
    CHECK_THAT(user.reads("verdict"), mentions("Right."));
    CHECK(user.elsewhere().log().reviews.size() == 1);
}

TEST_CASE_METHOD(BackedUp, "Recovery: the window goes on by itself when another program restores") {
    overwrite(store, "");
    user.start();
    REQUIRE(user.sees("recovery"));
    restoreBackup(setup, backup);
    user.waitToRead("In 21 days");
}

TEST_CASE_METHOD(BackedUp, "Recovery: with no good backup a file is chosen and one that is no backup is refused") {
    const TemporaryFolder stick;
    fs::copy_file(backup, stick.path() / "mine.db");
    fs::remove(backup);
    overwrite(store, "");
    user.start();
    CHECK_FALSE(user.sees("restore"));
    user.click("chooseBackup");
    pickFile(user, stick.write("notes.txt", "no backup"));
    CHECK_THAT(user.reads("problem"), mentions("notes.txt"));
    user.click("chooseBackup");
    pickFile(user, stick.path() / "mine.db");
    user.click("restore");
    CHECK_THAT(user.reads(), mentions("In 21 days"));
}

TEST_CASE_METHOD(BackedUp, "Recovery: a fresh start sets the damaged store aside and asks for the interview") {
    const std::string rubbish(4096, 'x');
    overwrite(store, rubbish);
    user.start();
    user.click("startAfresh");
    CHECK(user.sees("begin"));
    const fs::path aside = fs::directory_iterator(setup.home / "replaced")->path();
    CHECK_THAT(user.reads("toast"), mentions(aside.string()));
    CHECK(readFile(aside / "ridgepoint.db") == rubbish);
}

TEST_CASE_METHOD(BackedUp, "Recovery: a restore that cannot be written says so and can be tried again") {
    overwrite(store, "");
    user.start();
    {
        const ReadOnlyFolder readOnly(setup.home);
        user.click("restore");
    }
    CHECK_THAT(user.reads("problem"), mentions("Not saved"));
    user.click("restore");
    CHECK_THAT(user.reads(), mentions("In 21 days"));
}

TEST_CASE_METHOD(BackedUp, "Recovery: a foreign store or a later version's is explained and nothing is offered") {
    // SQLite's "Database File Format": the user version is at byte 60 and the application id at 68.
    const std::size_t field = GENERATE(60U, 68U);
    // Beside backups, a foreign mark is taken for damage.
    if (field == 68) std::filesystem::remove_all(store.parent_path() / "backups");
    const std::string whole = readFile(store);
    std::string changed = whole;
    changed.at(field + 1) ^= 1;
    overwrite(store, changed);
    user.start();
    CHECK_THAT(user.reads(), mentions("cannot be shown") && mentions(store.string()));
    CHECK_FALSE(user.sees("recovery"));
    user.click("retry");
    CHECK((readFile(store) == changed));
    overwrite(store, whole);
    user.click("retry");
    CHECK_THAT(user.reads(), mentions("In 21 days"));
}

}  // namespace ridgepoint::test
