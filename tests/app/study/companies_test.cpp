#include "app/study/interviews/asked.h"
#include "app/study/interviews/companies.h"
#include "app/study/interviews/stories.h"
#include "app/study/plan/hours_edits.h"
#include "app/study/plan/today.h"
#include "app/study/readiness/ready.h"
#include "app/study/undo.h"
#include "tests/support/catch.h"
#include "tests/support/interviewer.h"
#include "tests/support/user.h"

using namespace ridgepoint;
using test::mentions;

namespace {

struct Candidate : test::User {
    Candidate() { test::writeAcme(home); }
    Study study{setup()};

    Loop acme() { return findLoop(study, "acme"); }
    double readyNow() { return readiness(study, "acme").at(0).now.fraction; }
    bool isOnToday(const std::string& id) {
        return std::ranges::any_of(today(study).tasks, [&](const TodayTask& one) { return one.task.id() == id; });
    }
};

}  // namespace

TEST_CASE_METHOD(Candidate, "Each of NVIDIA's tracks begins with arithmetic and ends with the behavioural round") {
    for (const char* name : {"libraries", "inference-server", "devtech", "fleet"}) {
        const Track track = findLoop(study, "nvidia", name).track;
        const auto topics = topicsOf(study.curriculum(), track);
        CHECK(topics.front()->id == "number-formats");
        CHECK(topics.back()->id == "behavioural");
    }
}

TEST_CASE_METHOD(Candidate, "The behavioural round comes last in a plan that has no room for the topics before it") {
    beginStudy(study, {"nvidia", "libraries", "2027-01-14"}, "1");
    setHours(study, "0", "2027-01-12");
    const Plan laid = plan(study);
    std::vector<std::string> ids;
    for (const PlanDay& day : laid.days)
        for (const Task& task : day.tasks)
            if (task.kind == TaskKind::Lesson || task.subject == "measured-story") ids.push_back(task.id());
    CHECK(std::ranges::count(laid.leftOut, CutReason::TopicCut, &LeftOut::reason) > 0);
    CHECK(ids.at(ids.size() - 2) == "lesson:behavioural");
    CHECK(ids.back() == "question:measured-story");
}

TEST_CASE_METHOD(Candidate, "Companies that one account covers have the same weights") {
    const auto modal = topicShares(findLoop(study, "modal").track.rounds);
    for (const char* name : {"together", "fireworks", "baseten"})
        CHECK(topicShares(findLoop(study, name).track.rounds) == modal);
}

TEST_CASE_METHOD(Candidate, "Readiness follows an edited weight in every program until it is undone or reset") {
    reportItem(study, "count-warps", true);
    CHECK(readyNow() == Approx(0.75));  // 3 of 3 + 1
    editRound(study, acme(), "code", {.weight = "9"});
    CHECK(readyNow() == Approx(0.25));
    Study other(setup());
    CHECK(findLoop(other, "acme").track.isEdited);

    resetRounds(other, findLoop(other, "acme"));
    CHECK(readyNow() == Approx(0.75));
    undo(study);
    CHECK(readyNow() == Approx(0.25));
}

TEST_CASE_METHOD(Candidate, "Today's list follows an edit to the rounds") {
    beginStudy(study, {"acme", "", "2027-02-01"}, "1");
    REQUIRE(isOnToday("lesson:sums"));
    removeRound(study, acme(), "talk");
    CHECK_FALSE(isOnToday("lesson:sums"));
    undo(study);
    CHECK(isOnToday("lesson:sums"));
}

TEST_CASE_METHOD(Candidate, "A round keeps its source only while it keeps its words") {
    CHECK(editRound(study, acme(), "talk", {.weight = "0,5"}).about.basis == "candidate-reported");
    CHECK(editRound(study, acme(), "talk", {.text = "No sums, she said."}).about.basis == "yours");
    CHECK(addRound(study, acme(), {.name = "C++ deep dive", .topics = {{"cpp", "1"}}}).id == "c-deep-dive");
}

TEST_CASE_METHOD(Candidate, "A bad edit is refused and saves nothing") {
    for (const char* weight : {"0", "-1", "nan", "inf", "heavy", ""})
        CHECK_THROWS_WITH(editRound(study, acme(), "talk", {.weight = weight}), mentions("A weight is a number"));
    CHECK_THROWS_WITH(editRound(study, acme(), "talk", {.minutes = "5"}), mentions("from 10 to 240"));
    CHECK_THROWS_WITH(editRound(study, acme(), "talk", {.topics = {{"sumz", "1"}}}), mentions("Did you mean sums"));
    CHECK_THROWS_WITH(addRound(study, acme(), {.name = "talk"}), mentions("already"));
    CHECK_THROWS_WITH(addCompany(study, "nvidia", "kernel"), mentions("already"));
    CHECK_THROWS_WITH(addCompany(study, std::string(200, 'x'), "kernel"), mentions("120 bytes"));
    CHECK_THROWS_WITH(removeCompany(study, "groq"), mentions("that you added"));
    CHECK_FALSE(lastAction(study));
    removeRound(study, acme(), "code");
    CHECK_THROWS_WITH(removeRound(study, acme(), "talk"), mentions("nothing to prepare"));
}

TEST_CASE_METHOD(Candidate, "A company that the user adds can be planned for and has its own asked questions") {
    CHECK(addCompany(study, "Tiny Corp", "fleet").address() == "tiny-corp/fleet");
    const int interview = addInterview(study, {"Tiny Corp", "", "2027-02-01"}).interview.id;
    CHECK(today(study).next() != nullptr);
    noteAsked(study, "tiny corp", " Why XID 79? ");
    CHECK(listAsked(study, "tiny-corp").at(0).text == "Why XID 79?");
    CHECK(listAsked(study, "nvidia").empty());
    CHECK_THROWS_WITH(removeCompany(study, "tiny-corp"), mentions("Remove that first"));
    removeInterview(study, interview);
    removeCompany(study, "tiny-corp");
    CHECK_THROWS_WITH(findLoop(study, "tiny-corp"), mentions("Unknown company"));
}

TEST_CASE_METHOD(Candidate, "A story is kept without a measurement but asks for one with a number") {
    Story story = saveStory(study, {.title = "The slow softmax"});
    CHECK(story.lack() == "It has no measurement yet.");
    story.measurement = "Much faster in fp8 on an H100";
    CHECK(saveStory(study, story).lack() == "Its measurement has no number yet.");
    story.measurement = "From 9 ms to 2 ms";
    CHECK(saveStory(study, story).lack().empty());
    CHECK(listStories(study).size() == 1);
    removeStory(study, story.id);
    undo(study);
    CHECK(findStory(study, story.id).measurement == "From 9 ms to 2 ms");
}
