#include "app/store/store.h"

#include "base/files.h"
#include "tests/support/catch.h"
#include "tests/support/failing_disk.h"
#include "tests/support/files.h"

#include <SQLiteCpp/Database.h>

#include <fstream>

using namespace ridgepoint;
using test::mentions;

namespace {

const Moment now{1'799'053'200, parseDay("2027-01-04").value()};

void recordReview(Store& store, const std::string& card) {
    store.record(now, "Answered " + card, [&](Action& action) { action.add(Review{card, 3}); });
}

Log logOf(const Store& store) {
    Log log;
    store.update(log);
    return log;
}

struct Home {
    test::TemporaryFolder folder;
    std::filesystem::path file = folder.path() / "new" / "ridgepoint.db";
};

}  // namespace

TEST_CASE_METHOD(Home, "Every kind of entry is there after a restart") {
    const std::string awkward = "'); DROP TABLE reviews; -- µs\n";
    Store(file).record(now, "All", [&](Action& action) {
        action.add(InterviewChange{action.freshInterviewId(), "nvidia", "libraries", now.studyDay + Days(21)});
        action.add(HoursChange{"Monday", 90});
        action.add(Review{"drill:a", 4, 12.5, "a@7", awkward, "slip"});
        action.add(TaskMark{"lab:b", false, 2, 30, true});
        action.add(ItemTick{"item", true});
        action.add(LabRun{"b", "sim", true, false, {"correct", "coalesced"}}, {awkward, "{}"});
        action.add(LabNote{"b", "hint", "1"});
    });
    const Store store(file);
    const Log log = logOf(store);
    CHECK(isoDate(log.interviewChanges.at(0).date) == "2027-01-25");
    CHECK(log.hoursChanges.at(0).minutes == 90);
    CHECK(log.reviews.at(0).answer == awkward);
    CHECK(log.reviews.at(0).seconds == 12.5);
    CHECK(log.reviews.at(0).when.unixSeconds == now.unixSeconds);
    CHECK(log.taskMarks.at(0).part == 2);
    CHECK(log.itemTicks.at(0).ticked);
    CHECK(log.labRuns.at(0).goalsMet == std::vector<std::string>{"correct", "coalesced"});
    CHECK(store.labRunDetail(log.labRuns.at(0).action).source == awkward);
    CHECK(log.labNotes.at(0).kind == "hint");
}

TEST_CASE_METHOD(Home, "Undo takes actions back from the newest") {
    Store store(file);
    recordReview(store, "a");
    recordReview(store, "b");
    CHECK(store.undo().value().summary == "Answered b");
    CHECK(logOf(store).reviews.size() == 1);
    CHECK(store.undo().value().summary == "Answered a");
    CHECK_FALSE(store.undo());
}

TEST_CASE_METHOD(Home, "An action that fails halfway leaves nothing") {
    Store store(file);
    const auto badSecondEntry = [](Action& action) {
        action.add(Review{"a", 3});
        action.add(Review{"b", 9});
    };
    CHECK_THROWS_WITH(store.record(now, "Both", badSecondEntry), mentions("Not saved"));
    CHECK(logOf(store).reviews.empty());
    CHECK_FALSE(store.lastSummary());
}

TEST_CASE_METHOD(Home, "A full disk says not saved and a retry records once") {
    Store store(file);
    const auto onFullDisk = [&] {
        const test::FullDisk full;
        recordReview(store, "a");
    };
    CHECK_THROWS_WITH(onFullDisk(), mentions("Not saved"));
    recordReview(store, "a");
    CHECK(logOf(store).reviews.size() == 1);
}

TEST_CASE_METHOD(Home, "A read-only store can be read and says not saved and a retry records once") {
    {
        Store earlier(file);
        recordReview(earlier, "a");
    }
    std::optional<Store> store;
    {
        const test::ReadOnlyFolder readOnly(folder.path());
        store.emplace(file);
        CHECK(logOf(*store).reviews.size() == 1);
        const auto before = store->revision();
        CHECK_THROWS_WITH(recordReview(*store, "b"), mentions("Not saved") && mentions("read-only"));
        CHECK(store->revision() == before);
    }
    recordReview(*store, "b");
    CHECK(logOf(*store).reviews.size() == 2);
}

TEST_CASE_METHOD(Home, "What is recorded alone is saved together and a log that saw it rolled back forgets it") {
    Store store(file);
    Log log;
    const auto failsAfterTwo = [&] {
        recordReview(store, "a");
        recordReview(store, "b");
        store.update(log);
        throw badInput("No.");
    };
    CHECK_THROWS_WITH(store.alone(failsAfterTwo), "No.");
    CHECK(log.reviews.size() == 2);
    CHECK(logOf(Store(file)).reviews.empty());

    // These take the numbers that the two had.
    store.alone([&] {
        recordReview(store, "c");
        recordReview(store, "d");
    });
    store.update(log);
    REQUIRE(log.reviews.size() == 2);
    CHECK(log.reviews[0].card == "c");
}

TEST_CASE_METHOD(Home, "A store that is cut to nothing while open is reported as damaged and is not written to") {
    Store store(file);
    recordReview(store, "a");
    std::filesystem::resize_file(file, 0);
    CHECK_THROWS_AS(logOf(store), DamagedStore);
    CHECK_THROWS_AS(recordReview(store, "b"), DamagedStore);
    CHECK(std::filesystem::file_size(file) == 0);
}

TEST_CASE_METHOD(Home, "A store that is overwritten in place while open does not take the next answer as saved") {
    Store store(file);
    recordReview(store, "a");
    constexpr std::size_t page = 4096;
    const std::string noise(std::filesystem::file_size(file) - page, 'x');
    std::fstream(file).seekp(page) << noise;
    CHECK_THROWS_AS(recordReview(store, "b"), DamagedStore);
}

TEST_CASE_METHOD(Home, "Two programs share a store and see each other's changes") {
    Store window(file);
    Store terminal(file);
    const auto before = window.revision();
    CHECK(window.revision() == before);
    recordReview(terminal, "a");
    CHECK(window.revision() != before);
    recordReview(window, "b");
    CHECK(logOf(terminal).reviews.size() == 2);
}

TEST_CASE_METHOD(Home, "A store that is later foreign empty or damaged is refused and left as it is") {
    {
        Store store(file);
        recordReview(store, "a");
    }
    const auto isRefused = [&](const std::string& cause) {
        const std::string before = readFile(file);
        CHECK_THROWS_WITH(Store(file), mentions(cause));
        CHECK(readFile(file) == before);
    };
    SECTION("later") {
        SQLite::Database(file.string(), SQLite::OPEN_READWRITE).exec("PRAGMA user_version = 99");
        isRefused("a later Ridgepoint");
    }
    SECTION("foreign") {
        SQLite::Database(file.string(), SQLite::OPEN_READWRITE).exec("PRAGMA application_id = 7");
        isRefused("not a Ridgepoint store");
    }
    SECTION("empty") {
        writeFile(file, "");
        isRefused("is empty");
    }
    SECTION("damaged") {
        writeFile(file, readFile(file).replace(4096, 8192, 8192, 'x'));
        isRefused("is damaged");
    }
}

TEST_CASE_METHOD(Home, "A document is its newest version and keeps its place until removed") {
    Store store(file);
    const auto write = [&](const Document& document) {
        store.record(now, "Wrote", [&](Action& action) { action.add(document); });
    };
    const auto bodies = [&] {
        std::string all;
        for (const Document& document : store.documents("story")) all += document.body;
        return all;
    };
    write({"story", "b", "1"});
    write({"story", "a", "2"});
    write({"card", "a", "x"});
    write({"story", "b", "3"});
    CHECK(bodies() == "32");
    write({"story", "b", "", true});
    CHECK(bodies() == "2");
    CHECK(store.lastDocumentAction("story") == 5);
    store.undo();
    store.undo();
    CHECK(bodies() == "12");
    CHECK(store.lastDocumentAction("story") == 2);
}

TEST_CASE_METHOD(Home, "A review from elsewhere keeps its own day and one made here has the day of its action") {
    const Moment earlier{1'700'000'000, parseDay("2023-11-14").value()};
    Store store(file);
    store.record(now, "Imported", [&](Action& action) { action.add(Review{"own:1", 3}, earlier); });
    recordReview(store, "own:1");
    const Log log = logOf(store);
    REQUIRE(log.reviews.size() == 2);
    CHECK(isoDate(log.reviews[0].when.studyDay) == "2023-11-14");
    CHECK(log.reviews[0].when.unixSeconds == earlier.unixSeconds);
    CHECK(isoDate(log.reviews[1].when.studyDay) == "2027-01-04");
}

TEST_CASE_METHOD(Home, "The number of a removed document is not given to the next") {
    Store store(file);
    CHECK(store.freshDocumentNumber("story") == 1);
    store.record(now, "Wrote", [](Action& action) {
        action.add(Document{"story", "9", "{}"});
        action.add(Document{"story", "10", "{}", true});
        action.add(Document{"mock", "50", "{}"});
    });
    CHECK(store.freshDocumentNumber("story") == 11);
}
