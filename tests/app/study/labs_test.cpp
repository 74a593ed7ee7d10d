#include "app/study/labs/lab_run.h"
#include "app/study/labs/profile.h"
#include "app/study/undo.h"
#include "base/files.h"
#include "base/names.h"
#include "tests/support/catch.h"
#include "tests/support/user.h"

using namespace ridgepoint;
using test::mentions;

namespace {

struct Learner : test::User {
    Study study{setup()};

    // Records a grade without running anything.
    RecordedRun run(const std::string& source, labs::LabVerdict verdict, std::int64_t storeSectors = 0) {
        labs::Grade grade{
            .verdict = verdict, .headline = "About " + source, .profile = labs::Profile{}, .profiledCase = "large"};
        grade.profile->run.counters.globalStoreSectors = storeSectors;
        writeFile(startLab(study, "transpose").file, source);
        return recordLabRun(study, prepareLabRunOfFile(study, "transpose", {}), grade);
    }
    LabSummary summary() { return labSummary(study, findLab(study, "transpose")); }
};

}  // namespace

TEST_CASE("Starting a lab again keeps the user's work") {
    Learner user;
    const Workbench bench = startLab(user.study, "Transpose");
    CHECK(bench.source == findLab(user.study, "transpose").starter);
    CHECK(bench.summary.status == LabStatus::New);
    writeFile(startLab(user.study, "transpose").file, "mine");
    CHECK(user.summary().status == LabStatus::Started);
    CHECK(startLab(user.study, "transpose").source == "mine");
    CHECK_FALSE(lastAction(user.study));
}

TEST_CASE("Labs are listed topic by topic and no topic comes before one that it builds on") {
    Learner user;
    std::vector<std::string> topics;
    for (const LabSummary& lab : listLabs(user.study))
        if (topics.empty() || topics.back() != lab.topic) topics.push_back(lab.topic);
    for (auto topic = topics.begin(); topic != topics.end(); ++topic) {
        CAPTURE(*topic);
        CHECK(std::count(topic + 1, topics.end(), *topic) == 0);
        for (const PlacedText& earlier : findById(user.study.curriculum().topics, *topic)->buildsOn)
            CHECK(std::count(topic, topics.end(), earlier.text) == 0);
    }
}

TEST_CASE("Each text that a reset replaces is kept once as the bytes that it was") {
    Learner user;
    const std::filesystem::path file = startLab(user.study, "transpose").file;
    const std::string notText("first\r\n\0", 8);
    for (const std::string& text : {notText, std::string("second"), std::string("third"), std::string("third")}) {
        writeFile(file, text);
        CHECK(readFile(replaceLabSource(user.study, "transpose", "starter").previousCopy) == text);
    }
    CHECK(replaceLabSource(user.study, "transpose", "starter").previousCopy.empty());
    std::multiset<std::string> kept;
    for (const auto& entry : std::filesystem::directory_iterator(file.parent_path())) kept.insert(readFile(entry));
    CHECK(kept == std::multiset<std::string>{notText, "second", "third", "starter"});
}

TEST_CASE("Attempts are kept and compared and restoring one loses nothing") {
    Learner user;
    CHECK(user.run("naive", labs::LabVerdict::Correct, 32).changes.empty());
    CHECK(user.run("empty", labs::LabVerdict::Incorrect, 0).changes.empty());
    const RecordedRun second = user.run("tiled", labs::LabVerdict::Correct, 4);
    REQUIRE(second.changes.size() == 1);
    CHECK(second.changes[0].name == "global store sectors");
    CHECK(std::pair(second.changes[0].before, second.changes[0].after) == std::pair(32.0, 4.0));
    CHECK(listAttempts(user.study, "transpose").at(2).headline == "About tiled");

    writeFile(startLab(user.study, "transpose").file, "never run");
    const Workbench restored = restoreAttempt(user.study, "transpose", 1);
    CHECK(restored.source == "naive");
    CHECK(readFile(restored.file.parent_path() / "transpose.previous.cu") == "never run");
    CHECK_THROWS_WITH(restoreAttempt(user.study, "transpose", 4), mentions("has 3 attempts"));
}

TEST_CASE("A pass after a look at the solution is marked until one three days later") {
    Learner user;
    showSolution(user.study, "transpose");
    CHECK(user.run("copied", labs::LabVerdict::Passed).status == LabStatus::PassedAfterLooking);
    CHECK(user.summary().comesBackOn == parseDay("2027-01-07"));
    user.localTime = "2027-01-06T20:00";
    CHECK(user.run("again", labs::LabVerdict::Passed).status == LabStatus::PassedAfterLooking);
    user.localTime = "2027-01-07T09:00";
    CHECK(user.run("own", labs::LabVerdict::Passed).status == LabStatus::Passed);
    CHECK_FALSE(user.summary().comesBackOn);
}

TEST_CASE("Neither a look nor a failure takes a pass away but undo does") {
    Learner user;
    CHECK_FALSE(user.run("own", labs::LabVerdict::Passed).ticked.empty());
    showSolution(user.study, "transpose");
    CHECK(user.run("broken", labs::LabVerdict::Incorrect).status == LabStatus::Passed);
    undo(user.study);
    undo(user.study);
    CHECK(user.summary().status == LabStatus::Started);
}

TEST_CASE("Hints come one at a time and run out") {
    Learner user;
    for (const std::size_t expected : {1, 2, 3, 3}) CHECK(takeHint(user.study, "transpose").size() == expected);
    CHECK(startLab(user.study, "transpose").hintsLeft == 0);
    CHECK(user.study.log().labNotes.size() == 3);
}

TEST_CASE("Predictions are asked in order and an unreadable one is asked again") {
    Learner user;
    CHECK(predict(user.study, "transpose", "", "soon").judgement->verdict == Verdict::Unreadable);
    // 2 GiB over 3.35 TB/s is 641 us.
    CHECK(predict(user.study, "transpose", "", "0.64 ms").judgement->verdict == Verdict::Right);
    CHECK_THAT(predict(user.study, "transpose", "", "4").judgement->mistake, mentions("along a row"));
    CHECK(startLab(user.study, "transpose").predictions.at(0).typed == "0.64 ms");
    CHECK_THROWS_WITH(predict(user.study, "transpose", "", "32"), mentions("no prediction left"));
}

TEST_CASE("The scratch file profiles as it comes and flags win over its first line") {
    Learner user;
    const std::string source = readTextFile(scratchFile(user.study));
    CHECK(labs::profileFile(prepareProfile(user.study, source)).profile.findings.at(0).kind == "uncoalesced");
    const labs::ProfileRequest request = prepareProfile(user.study, source, {.grid = "2"}, "T4");
    CHECK(request.launch.grid == "2");
    CHECK(request.launch.block == "256");
    CHECK(request.gpu.id == "t4");
}
