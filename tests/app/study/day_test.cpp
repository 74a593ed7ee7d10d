#include "app/study/labs/labs.h"
#include "app/study/library/library.h"
#include "app/study/plan/hours_edits.h"
#include "app/study/plan/today.h"
#include "app/study/practice/chains.h"
#include "app/study/practice/questions.h"
#include "app/study/readiness/ready.h"
#include "app/study/undo.h"
#include "tests/support/catch.h"
#include "tests/support/user.h"

#include <algorithm>

using namespace ridgepoint;
using test::mentions;

namespace {

struct Candidate : test::User {
    Study study{setup()};

    Candidate() { beginStudy(study, {"NVIDIA", "", "2027-01-25"}, "2"); }

    DrillOutcome answerRight(const std::string& drill) {
        const Problem problem = nextProblem(study, drill);
        return answerProblem(study, problem, expectedText(problem.key));
    }

    Task firstOfKind(TaskKind kind) {
        for (const TodayTask& listed : today(study).tasks)
            if (listed.task.kind == kind) return listed.task;
        throw std::logic_error("none on today's list");
    }

    std::vector<std::string> checklist() {
        std::vector<std::string> lines;
        for (const auto& [task, state] : today(study).tasks)
            lines.push_back(task.id() + (state == TaskState::Done ? " done" : ""));
        return lines;
    }

    bool isPlanned(const std::string& id, std::size_t fromDay) {
        const auto days = plan(study).days;
        return std::any_of(days.begin() + static_cast<int>(fromDay), days.end(),
                           [&](const PlanDay& day) { return std::ranges::count(day.tasks, id, &Task::id) > 0; });
    }

    void practise(const Evidence& card) {
        if (card.kind == EvidenceKind::Drill || card.kind == EvidenceKind::Recall) answerRight(card.id);
        if (card.kind == EvidenceKind::Chain) {
            ChainRun run = startChain(study, card.id);
            while (!run.isOver()) run.answer(expectedText(run.current().key));
            recordChain(study, run);
        }
        std::set<int> all;
        while (card.kind == EvidenceKind::Question && all.size() < nextQuestion(study, card.id).points.size())
            all.insert(static_cast<int>(all.size()) + 1);
        if (!all.empty()) answerQuestion(study, nextQuestion(study, card.id), {all});
    }

    void doTodaysList() {
        for (const Evidence& card : cardsLeftToday(study)) practise(card);
        for (const auto& [task, state] : today(study).tasks) {
            if (task.kind == TaskKind::Lab && task.isLastPart) passLab(task.subject);
            finishTask(study, task.id());
        }
    }

    void passLab(const std::string& id) {
        LabRun run{id, "sim", true, true};
        for (const auto& lab : study.curriculum().labs)
            for (const auto& goal : lab.goals)
                if (lab.id == id) run.goalsMet.push_back(goal.id);
        study.record("Passed", [&](Action& action) { action.add(run, {}); });
    }
};

}  // namespace

TEST_CASE_METHOD(Candidate, "Today's list stays put while the work is done") {
    std::vector<std::string> expected = checklist();
    const Task drill = firstOfKind(TaskKind::Drill);
    finishTask(study, "1");
    answerRight(drill.subject);
    expected.front() += " done";
    *std::ranges::find(expected, drill.id()) += " done";
    CHECK(checklist() == expected);
    CHECK(today(study).next()->id() == expected.at(expected.at(1).ends_with(" done") ? 2 : 1));
    CHECK_FALSE(isPlanned(drill.id(), 1));
}

TEST_CASE_METHOD(Candidate, "Undoing an answer restores the card the list and readiness and shows the same problem") {
    const auto before = checklist();
    const Problem problem = nextProblem(study, firstOfKind(TaskKind::Drill).subject, 5);
    answerProblem(study, problem, expectedText(problem.key));
    REQUIRE(checklist() != before);

    const Undone undone = undo(study);
    CHECK(problemWithId(study, undone.problem).prompt == problem.prompt);
    CHECK(checklist() == before);
    CHECK(study.progress().cards.empty());
    CHECK(readiness(study).front().now.fraction == 0);
}

TEST_CASE_METHOD(Candidate, "An unreadable answer records nothing and a wrong one leaves the task open") {
    const auto before = checklist();
    const Problem problem = nextProblem(study);
    CHECK_FALSE(answerProblem(study, problem, "12abc").card);
    CHECK(study.log().reviews.empty());
    CHECK(giveUpProblem(study, problem).card->rating == Rating::Again);
    CHECK(checklist() == before);
}

TEST_CASE_METHOD(Candidate, "A skipped task comes back on a later day") {
    const Task question = firstOfKind(TaskKind::Question);
    skipTask(study, question.id());
    CHECK(isPlanned(question.id(), 1));
    CHECK(std::ranges::count(plan(study).days.front().tasks, question.id(), &Task::id) == 0);
    localTime = "2027-01-05T09:00";
    CHECK(std::ranges::count(checklist(), question.id()) == 1);
}

TEST_CASE_METHOD(Candidate, "Fewer hours shorten today's list and keep what was done") {
    finishTask(study, "1");
    const auto longList = checklist();
    setHours(study, "30 min", "today");
    CHECK(checklist().front() == longList.front());
    CHECK(plan(study).days[0].plannedMinutes() <= 30);
    CHECK(plan(study).days[1].budgetMinutes == 120);
    undo(study);
    CHECK(checklist() == longList);
}

TEST_CASE_METHOD(Candidate, "A drill marked as done ticks nothing and turns up in the next review") {
    const Task drill = firstOfKind(TaskKind::Drill);
    finishTask(study, drill.id());
    CHECK(readiness(study).front().now.fraction == 0);
    localTime = "2027-01-05T09:00";
    CHECK(firstOfKind(TaskKind::Review).cards == std::vector{drill.id()});
}

TEST_CASE_METHOD(Candidate, "A drill failed in a review goes to the back until it is right") {
    answerRight("ridge-point");
    answerRight("kv-bytes-per-token");
    localTime = "2027-01-07T09:00";
    const std::string first = reviewCardsLeft(study).front().id;
    giveUpProblem(study, nextProblem(study, first));
    REQUIRE(reviewCardsLeft(study).size() == 2);
    CHECK(reviewCardsLeft(study).back().id == first);
    for (const Evidence& card : reviewCardsLeft(study)) answerRight(card.id);
    CHECK(checklist().front() == "review:2027-01-07 done");
}

TEST_CASE_METHOD(Candidate, "A lab passed after a look at the solution is marked so and comes back three days later") {
    setHours(study, "16");
    showSolution(study, "vector-add");
    passLab("vector-add");
    const auto evidence = [&] { return openTopic(study, "gpu-basics").items.front().evidence.front(); };
    CHECK(evidence().holds);
    CHECK_THAT(evidence().detail, mentions("after a look at the solution"));
    CHECK(std::ranges::count(checklist(), "lab:vector-add done") == 1);
    CHECK(isPlanned("lab:vector-add", 3));
    CHECK_FALSE(isPlanned("lab:vector-add", 4));

    localTime = "2027-01-07T09:00";
    CHECK(std::ranges::count(checklist(), "lab:vector-add") == 1);
    passLab("vector-add");
    CHECK(evidence().detail == "Passed on Thu 7 Jan");
    CHECK_FALSE(isPlanned("lab:vector-add", 1));
}

TEST_CASE_METHOD(Candidate,
                 "Someone who does every day's list and answers right is wholly ready and above the forecast") {
    // A track that fits in the time however the shipped one grows.
    home.write("content/companies/nvidia.toml", R"(name = "NVIDIA"
[[tracks]]
id = "libraries"
name = "Short"
summary = "Short."
order = ["roofline", "reductions"]
rounds = [{ id = "only", name = "Only", text = "Only.", basis = "inferred", weight = 1, topics = { roofline = 1, reductions = 1 } }]
)");
    study.reloadContent();
    const double forecast = readiness(study).front().onTheDay;
    const Plan first = plan(study);
    for (const PlanDay& day : first.days) {
        localTime = isoDate(day.date) + "T19:00";
        CHECK(plan(study).days.front().plannedMinutes() <= 120);
        doTodaysList();
    }
    localTime = "2027-01-25T09:00";
    CHECK(readiness(study).front().now.fraction == Approx(1));
    CHECK(forecast > 0.85);
    CHECK(forecast < 1);
}

TEST_CASE_METHOD(Candidate, "Bad settings name the cause and change nothing") {
    const auto last = lastAction(study);
    CHECK_THROWS_WITH(addInterview(study, {"nvidia", "", "2027-01-03"}), mentions("in the past"));
    CHECK_THROWS_WITH(addInterview(study, {"nvidia", "", "2027-02-30"}), mentions("is not a date"));
    CHECK_THROWS_WITH(addInterview(study, {"nvidia", "", "01/02/2027"}), mentions("year, month and day"));
    CHECK_THROWS_WITH(addInterview(study, {"nvidia", "", "2207-01-25"}), mentions("Check the year"));
    CHECK_THROWS_WITH(addInterview(study, {"nvida", "", "2027-01-25"}), mentions("Did you mean nvidia?"));
    CHECK_THROWS_WITH(addInterview(study, {"nvidia", "sales", "2027-01-25"}), mentions("libraries"));
    CHECK_THROWS_WITH(beginStudy(study, {"nvidia", "", "2027-01-25"}, "30"), mentions("0 to 16 hours"));
    CHECK_THROWS_WITH(setHours(study, "-1"), mentions("0 to 16 hours"));
    CHECK_THROWS_WITH(setHours(study, "1h75m"), mentions("Cannot read"));
    CHECK_THROWS_WITH(setHours(study, "nan"), mentions("Cannot read"));
    CHECK_THROWS_WITH(setHours(study, "2", "someday"), mentions("Unknown weekday"));
    CHECK_THROWS_WITH(moveInterview(study, 7, "2027-02-01"), mentions("no interview 7"));
    CHECK_THROWS_WITH(finishTask(study, "lesson:rooflin"), mentions("lesson:roofline"));
    CHECK(lastAction(study) == last);
}

TEST_CASE_METHOD(Candidate, "Hours are read as people write them and the narrowest setting wins") {
    CHECK(setHours(study, GENERATE("1.5", "1,5", "1:30", "90 min", "90m", "1.5h", "1h30", "1h30m", "1 h 30 min")) ==
          "Set 1 h 30 min a day");
    setHours(study, "0", "2027-01-16");
    setHours(study, "4", "Sat");
    const auto days = plan(study).days;
    CHECK(days.at(4).budgetMinutes == 90);
    CHECK(days.at(5).budgetMinutes == 240);
    CHECK(days.at(12).tasks.empty());
}
