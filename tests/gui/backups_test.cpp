#include "app/gui/shell/daily_backups.h"
#include "app/study/data/backups.h"
#include "app/study/plan/interviews.h"
#include "base/files.h"
#include "tests/gui/file_dialog.h"
#include "tests/gui/user.h"
#include "tests/support/failing_disk.h"

#include <QJsonDocument>

namespace ridgepoint::test {
namespace {

using gui::View;

constexpr gui::DailyBackups::Pace hurried{std::chrono::milliseconds(0), std::chrono::milliseconds(20)};

std::vector<KeptBackup> kept(User& user) { return keptBackups(user.elsewhere().setup()); }

std::string interviewDate(User& user) { return isoDate(listInterviews(user.elsewhere()).at(0).interview.date); }

}  // namespace

TEST_CASE("Backups: an open window makes one each day and one on leaving with the last answer") {
    User user;
    user.startStudying({View::Problem, "warm-up-kv"});
    gui::DailyBackups backups(user.window().session(), hurried);
    user.waitUntil([&] { return kept(user).size() == 1; });
    user.setClock("2027-01-05T09:00");
    user.waitUntil([&] { return kept(user).size() == 2; });
    user.type("128 KiB");
    user.press(Qt::Key_Return);
    REQUIRE(user.window().close());
    backups.leave();
    CHECK(checkBackup(kept(user).at(0).file).reviews == 1);
}

TEST_CASE("Backups: a daily one that fails is told once and is made when it can be") {
    User user;
    user.startStudying();
    const std::filesystem::path obstacle = user.home().write("backups", "a file in the folder's place");
    int told = 0;
    const QObject listener;
    QObject::connect(&user.window().session(), &gui::Session::announced, &listener, [&] { ++told; });
    const gui::DailyBackups backups(user.window().session(), hurried);
    user.waitToRead("The daily backup failed");
    QTest::qWait(300);  // for several more tries
    std::filesystem::remove(obstacle);
    user.waitUntil([&] { return !kept(user).empty(); });
    CHECK(told == 1);
}

TEST_CASE("Backups: one that failed on leaving is tried at the next start and is told of until it is made") {
    User user;
    user.startStudying();
    backUpIfDue(user.elsewhere().setup(), BackupOccasion::Working);
    const std::filesystem::path lab = user.home().write("labs/softmax.cu", "// later work");
    std::filesystem::last_write_time(lab, last_write_time(kept(user).at(0).file) + std::chrono::minutes(1));
    std::optional<FullDisk> full(std::in_place);
    CHECK_THROWS_AS(gui::DailyBackups(user.window().session()).leave(), Error);

    const gui::DailyBackups nextStart(user.window().session(), hurried);
    user.waitToRead("The daily backup failed");
    full.reset();
    user.waitUntil([&] { return kept(user).size() == 2; });
    CHECK(checkBackup(kept(user).at(0).file).files == checkBackup(kept(user).at(1).file).files + 1);
}

TEST_CASE("Backups: one made in the settings is listed and is restored only when that is confirmed") {
    User user;
    user.startStudying({View::Settings});
    CHECK_THAT(user.reads("lastBackup"), mentions("none yet"));
    user.click("backUp");
    user.waitToRead("Saved and verified");
    CHECK_THAT(user.reads("lastBackup"), mentions("made today"));
    const std::string restore = "restore:" + kept(user).at(0).file.filename().string();

    moveInterview(user.elsewhere(), 1, "2027-01-20");
    user.click(restore);
    CHECK_THAT(user.reads("backup"), mentions("made on 2027-01-04"));
    user.waitUntil([&] { return !user.find("keepData").visibleRegion().isEmpty(); });
    user.click("keepData");
    CHECK(interviewDate(user) == "2027-01-20");
    user.click(restore);
    user.click("restore");
    CHECK(interviewDate(user) == "2027-01-25");
    user.click("sidebar:Today");
    CHECK_THAT(user.reads(), mentions("In 21 days"));
}

TEST_CASE("Backups: the settings list those that another program makes") {
    User user;
    user.startStudying({View::Settings});
    for (int made = 0; made < 4; ++made) backUp(user.elsewhere().setup());
    const std::string oldest = "restore:" + kept(user).back().file.filename().string();
    user.waitToRead("Show all 4");
    CHECK_FALSE(user.sees(oldest));
    user.click("allBackups");
    CHECK(user.sees(oldest));
}

TEST_CASE("Backups: one goes to a file of the user's choice and comes back from it") {
    const TemporaryFolder stick;
    User user;
    user.startStudying({View::Settings});
    user.click("backUpTo");
    pickFile(user, stick.path() / "mine.db");
    user.waitToRead("Saved and verified");
    moveInterview(user.elsewhere(), 1, "2027-01-20");

    user.click("restoreFrom");
    pickFile(user, stick.write("notes.txt", "no backup"));
    CHECK_THAT(user.reads("dataOutcome"), mentions("notes.txt"));
    CHECK_FALSE(user.sees("restore"));
    user.click("restoreFrom");
    pickFile(user, stick.path() / "mine.db");
    user.click("restore");
    CHECK(interviewDate(user) == "2027-01-25");
}

TEST_CASE("Backups: one that cannot be written says so") {
    User user;
    user.startStudying({View::Settings});
    const ReadOnlyFolder readOnly(user.home().path());
    user.click("backUp");
    user.waitToRead("Not saved");
    CHECK(kept(user).empty());
}

TEST_CASE("Backups: what came of one is scrolled into view") {
    User user;
    user.startStudying({View::Settings});
    user.window().resize(user.window().minimumSize());
    user.find<QAbstractButton>("backUp").click();  // with no scrolling to it, as a click would do
    user.waitToRead("Saved and verified");
    user.waitUntil([&] { return !user.find("dataOutcome").visibleRegion().isEmpty(); });
}

TEST_CASE("Backups: all data is exported as JSON from the settings") {
    const TemporaryFolder stick;
    User user;
    user.startStudying({View::Settings});
    user.click("exportAll");
    pickFile(user, stick.path() / "all.json");
    user.waitToRead("Wrote ");
    const std::string exported = readFile(stick.path() / "all.json");
    CHECK(QJsonDocument::fromJson(QByteArray::fromStdString(exported)).isObject());
    CHECK_THAT(exported, mentions("2027-01-25"));
}

}  // namespace ridgepoint::test
