#include "curriculum/planning/planner.h"

#include "curriculum/planning/estimates.h"
#include "curriculum/planning/linear_core.h"
#include "curriculum/planning/work.h"
#include "curriculum/topic_choice.h"
#include "tests/curriculum/sample.h"
#include "tests/support/catch.h"

using namespace ridgepoint;
using namespace ridgepoint::test;

namespace {

using Ids = std::vector<std::string>;

Curriculum twoTopics() {
    Curriculum curriculum;
    addTopic(curriculum, "b", {"a"});
    addTopic(curriculum, "a");
    addCompany(curriculum, {"b"});
    return curriculum;
}

Ids idsOf(const PlanDay& day) {
    Ids ids;
    for (const Task& task : day.tasks) ids.push_back(task.id());
    return ids;
}

Ids leftOutOf(const Plan& plan) {
    Ids ids;
    for (const LeftOut& left : plan.leftOut) ids.push_back(left.task.id());
    return ids;
}

}  // namespace

TEST_CASE("A topic comes after the one it builds on and its lesson before its practice") {
    const Plan plan = makePlan(twoTopics(), userWith(5, 120), {monday});
    CHECK(idsOf(plan.days.front()) ==
          Ids{"lesson:a", "resource:a", "drill:a", "question:a", "lesson:b", "resource:b", "drill:b", "question:b"});
    CHECK(plan.days.size() == 5);
    CHECK(plan.leftOut.empty());
}

TEST_CASE("Where not all fits reading makes room for practice and is named as left out") {
    // Lessons and practice take 34 minutes, and each resource 30.
    const Plan plan = makePlan(twoTopics(), userWith(1, 40), {monday});
    CHECK(plan.days.front().plannedMinutes() == 34);
    CHECK(leftOutOf(plan) == Ids{"resource:a", "resource:b"});
    CHECK(plan.leftOut.front().reason == CutReason::WorthLess);
}

TEST_CASE("A topic that is asked more wins the time over one that comes earlier") {
    Curriculum curriculum;
    addTopic(curriculum, "early");
    addTopic(curriculum, "heavy");
    addCompany(curriculum, {"early", "heavy"});
    curriculum.companies.front().tracks.front().rounds.front().topics.back().weight = 3;
    Progress progress = userWith(1, 20);
    const Plan plan = makePlan(curriculum, progress, {monday});
    CHECK(idsOf(plan.days.front()) == Ids{"lesson:heavy", "drill:heavy", "question:heavy"});
    CHECK(plan.leftOut.front().reason == CutReason::TopicCut);

    progress.topicChoices["early"] = TopicChoice::Pinned;
    CHECK(idsOf(makePlan(curriculum, progress, {monday}).days.front()).front() == "lesson:early");
}

TEST_CASE("The core passes over the best task a minute where two others fill the time better") {
    // 7 for 6 minutes leaves no room for more; 5 and 5 fill all 10.
    const CoreProblem problem{{10}, {{6, {}, {7}}, {5, {}, {5}}, {5, {}, {5}}}};
    CHECK(choose(problem) == DoneBy{1, 0, 0});
}

TEST_CASE("The core leaves for a later date what only that date wants") {
    const CoreProblem problem{{10, 20}, {{10, {}, {0, 9}}, {10, {}, {2, 0}}}};
    CHECK(choose(problem) == DoneBy{1, 0});
}

TEST_CASE("A task longer than a day is split into numbered parts and leaves room for practice") {
    Curriculum curriculum = twoTopics();
    curriculum.topics.back().resources.front().minutes = 100;
    const Plan plan = makePlan(curriculum, userWith(12, 60), {monday});
    CHECK(idsOf(plan.days[0]).at(1) == "resource:a/1");
    CHECK(idsOf(plan.days[0]).at(2) == "drill:a");
    CHECK(std::ranges::count(idsOf(plan.days[1]), "resource:a/2") == 1);
    CHECK(plan.leftOut.empty());
}

TEST_CASE("Cards come back and the eve holds nothing new") {
    Curriculum curriculum = twoTopics();
    curriculum.topics.front().resources.push_back({.id = "long", .role = ResourceRole::Deeper, .minutes = 900});
    const Plan plan = makePlan(curriculum, userWith(5, 120), {monday});
    // A first Good gives a stability of 2.3 days.
    CHECK(plan.days[2].tasks.front().kind == TaskKind::Review);
    CHECK(idsOf(plan.days.back()) == Ids{"review:2027-01-08"});
    CHECK(plan.leftOut.at(0).reason == CutReason::FurtherReading);
}

TEST_CASE("What builds on a known or dropped topic goes ahead and only the dropped one is left out") {
    Progress progress = userWith(5, 120);
    const TopicChoice choice = GENERATE(TopicChoice::Known, TopicChoice::Dropped);
    progress.topicChoices["a"] = choice;
    const Plan plan = makePlan(twoTopics(), progress, {monday});
    CHECK(idsOf(plan.days.front()) == Ids{"lesson:b", "resource:b", "drill:b", "question:b"});
    CHECK(plan.leftOut.size() == (choice == TopicChoice::Dropped ? 4 : 0));
}

TEST_CASE("Estimates move towards the time that reading really took") {
    Progress progress = userWith(5, 120);
    progress.habits.minutesTaken = {{"lesson:a", 20}};
    // One lesson at twice its estimate, beside three at the author's: the fourth root of 2.
    CHECK(Estimates(twoTopics(), progress).pace(TaskKind::Lesson) == Approx(1.1892).epsilon(1e-4));
    const PlanDay day = makePlan(twoTopics(), progress, {monday}).days.front();
    CHECK(day.tasks.at(0).minutes == 12);
    CHECK(day.tasks.at(1).minutes == 30);
}

TEST_CASE("A failed lab heads the next day at half its minutes") {
    Curriculum curriculum = twoTopics();
    curriculum.labs.push_back({"kernel", {"b"}, "Kernel", 50});
    Progress progress = userWith(9, 60);
    progress.tasks["lesson:a"].finished = progress.tasks["lesson:b"].finished = true;
    progress.labs["kernel"].lastFailed = monday - Days(1);
    const Task first = makePlan(curriculum, progress, {monday}).days.front().tasks.at(0);
    CHECK(first.id() == "lab:kernel");
    CHECK(first.minutes == 25);
}

TEST_CASE("An alternative resource is never planned") {
    Curriculum curriculum = twoTopics();
    curriculum.topics.front().resources.front().role = ResourceRole::Alternative;
    const Plan plan = makePlan(curriculum, userWith(1, 600), {monday});
    CHECK(std::ranges::count(idsOf(plan.days.front()), "resource:b") == 0);
    CHECK(plan.leftOut.empty());
}

TEST_CASE("Six hundred overdue cards still make a day of thirty minutes") {
    Curriculum curriculum = twoTopics();
    Progress progress = userWith(14, 30);
    for (int index = 0; index < 600; ++index) {
        curriculum.drills.push_back({.id = std::to_string(index), .topic = {"a"}, .seconds = 30});
        progress.review("drill:" + std::to_string(index), monday - Days(40), Rating::Good);
    }
    const PlanDay day = makePlan(curriculum, progress, {monday}).days.front();
    CHECK(day.tasks.front().kind == TaskKind::Review);
    CHECK(day.plannedMinutes() <= 30);
}

TEST_CASE("With the interview today or past there is still a plan") {
    CHECK(makePlan(twoTopics(), userWith(0, 60), {monday}).days.size() == 1);
    CHECK(makePlan(twoTopics(), userWith(-3, 60), {monday}).days.size() == 28);
}

TEST_CASE("A cycle in the topics does not hang the planner") {
    Curriculum curriculum = twoTopics();
    curriculum.topics.back().buildsOn = {{"b"}};
    CHECK(makePlan(curriculum, userWith(5, 120), {monday}).days.front().tasks.size() == 8);
}

TEST_CASE("A lesson of any length is reached by someone with short days") {
    const int lessonMinutes = GENERATE(range(1, 45));
    const int dailyMinutes = GENERATE(10, 15, 25);
    Curriculum curriculum = twoTopics();
    curriculum.topics.front().lessonMinutes = lessonMinutes;
    CAPTURE(lessonMinutes, dailyMinutes);
    CHECK(makePlan(curriculum, userWith(60, dailyMinutes), {monday}).leftOut.empty());
}

TEST_CASE("Of forty hours of work for five days of two hours thirty are said not to fit") {
    Curriculum curriculum{.topics = {{.id = "a", .lessonMinutes = 60, .items = {{.id = "item"}}}}};
    for (int count = 1; count < 40; ++count) curriculum.labs.push_back({std::to_string(count), {"a"}, "", 60});
    addCompany(curriculum, {"a"});
    Progress progress = userWith(6, 120);
    progress.availability.byDate[monday + Days(5)] = 0;
    progress.tasks["mock:acme-core-2027-01-10"].finished = true;
    int minutes = 0;
    for (const LeftOut& left : makePlan(curriculum, progress, {monday}).leftOut) minutes += left.task.minutes;
    CHECK(minutes == 30 * 60);
}

TEST_CASE("With no interview the days go steadily through the core topics in order") {
    Curriculum curriculum = twoTopics();
    addTopic(curriculum, "specialist");
    curriculum.topics.back().core = false;
    const Plan plan = makePlan(curriculum, {.availability = {50}}, {monday});
    CHECK(idsOf(plan.days[0]).front() == "lesson:a");
    CHECK(plan.days[0].plannedMinutes() > 40);
    CHECK(plan.days[1].tasks.back().topic == "b");
    CHECK(plan.leftOut.empty());
    for (const PlanDay& day : plan.days) CHECK(std::ranges::count(day.tasks, "specialist", &Task::topic) == 0);
}

TEST_CASE("A topic about certain GPUs wins the time for a team on one of them and loses it for another") {
    Curriculum curriculum;
    addTopic(curriculum, "hopper");
    curriculum.topics.back().gpus = {"h100-sxm"};
    addTopic(curriculum, "general");
    addCompany(curriculum, {"hopper", "general"});
    const auto firstFor = [&](const char* gpu, double hopperWeight) {
        curriculum.companies.front().tracks.front().rounds.front().topics.front().weight = hopperWeight;
        Progress progress = userWith(1, 19);
        progress.interviews.front().gpu = gpu;
        return makePlan(curriculum, progress, {monday}).days.front().tasks.at(0).topic;
    };
    CHECK(firstFor("", 0.5) == "general");
    CHECK(firstFor("h100-sxm", 0.5) == "hopper");
    CHECK(firstFor("", 2) == "hopper");
    CHECK(firstFor("t4", 2) == "general");
}

TEST_CASE("New recall cards take an eighth of a full day and none is begun on the eve") {
    Curriculum curriculum = twoTopics();
    curriculum.topics.back().resources.front().minutes = 150;
    for (int index = 0; index < 400; ++index)
        curriculum.recallCards.push_back({.id = std::to_string(index), .topic = {"a"}, .seconds = 15});
    Progress progress = userWith(12, 40);
    progress.tasks["lesson:a"].finished = true;
    const Plan plan = makePlan(curriculum, progress, {monday});
    CHECK(plan.days.front().tasks.at(0).minutes == Approx(5).margin(2));  // and the odd minutes that work leaves
    std::set<std::string> begun;
    for (const PlanDay& day : plan.days)
        for (const Task& task : day.tasks) {
            if (task.kind != TaskKind::Review) begun.insert(task.key());
            for (const std::string& card : task.cards) REQUIRE((!begun.insert(card).second || day.note.empty()));
        }
    CHECK(plan.leftOut.back().task.kind == TaskKind::Review);
}
