#include "app/store/backup_folder.h"

#include "base/files.h"
#include "base/is_there.h"
#include "tests/support/catch.h"
#include "tests/support/files.h"

using namespace ridgepoint;

namespace {

struct Backups {
    test::TemporaryFolder home;

    void add(Day day, BackupKind kind = BackupKind::Daily) const {
        writeFile(nextBackupFile(home.path(), day, kind), "");
        rotateBackups(home.path());
    }

    [[nodiscard]] std::vector<std::string> names() const {
        std::vector<std::string> all;
        for (const KeptBackup& backup : listBackups(home.path())) all.push_back(backup.file.stem());
        return all;
    }
};

const Day monday = parseDay("2027-01-04").value();

}  // namespace

TEST_CASE_METHOD(Backups, "A hundred days leave seven days and eight weeks and what was not daily") {
    add(monday, BackupKind::Manual);
    const auto usersOwn = home.write("backups/mine.db", "");
    for (int day = 0; day < 100; ++day) add(monday + Days(day));
    // By a calendar: the hundredth day is Tuesday 13 April, and weeks end on Sundays.
    CHECK(names() == std::vector<std::string>{"2027-04-13-daily-101", "2027-04-12-daily-100", "2027-04-11-daily-99",
                                              "2027-04-10-daily-98", "2027-04-09-daily-97", "2027-04-08-daily-96",
                                              "2027-04-07-daily-95", "2027-04-04-daily-92", "2027-03-28-daily-85",
                                              "2027-03-21-daily-78", "2027-03-14-daily-71", "2027-03-07-daily-64",
                                              "2027-02-28-daily-57", "2027-01-04-manual-1"});
    CHECK(isThere(usersOwn));
}

TEST_CASE_METHOD(Backups, "Many backups in one day do not push out the day before") {
    add(monday);
    for (int count = 0; count < 20; ++count) add(monday + Days(1));
    CHECK(names() == std::vector<std::string>{"2027-01-05-daily-21", "2027-01-05-daily-20", "2027-01-05-daily-19",
                                              "2027-01-04-daily-1"});
}

TEST_CASE_METHOD(Backups, "The last backup made is the newest though the clock was once years ahead") {
    add(monday + Days(1000));
    add(monday);
    CHECK(names().front() == "2027-01-04-daily-2");
}
