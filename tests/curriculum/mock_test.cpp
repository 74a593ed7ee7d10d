#include "curriculum/bank.h"
#include "curriculum/marking.h"
#include "curriculum/mock_draw.h"
#include "curriculum/planning/planner.h"
#include "tests/curriculum/sample.h"
#include "tests/support/catch.h"

using namespace ridgepoint;
using test::mentions;
using test::monday;

namespace {

// Topics a to d, in one round of 30 minutes.
Curriculum fourTopics() {
    Curriculum curriculum;
    for (const char* id : {"a", "b", "c", "d"}) test::addTopic(curriculum, id);
    test::addCompany(curriculum, {"a", "b", "c", "d"});
    curriculum.companies[0].tracks[0].rounds[0].minutes = 30;
    return curriculum;
}

std::vector<DrawnStep> drawn(const Curriculum& curriculum, const Progress& progress, int minutes, std::uint64_t seed) {
    const Company& company = curriculum.companies[0];
    return drawRound({curriculum, progress, monday, minutes, seed}, company, company.tracks[0],
                     &company.tracks[0].rounds[0]);
}

std::vector<int> mockDays(const Plan& plan) {
    std::vector<int> days;
    for (const PlanDay& day : plan.days)
        for (const Task& task : day.tasks)
            if (task.kind == TaskKind::Mock) days.push_back(daysBetween(monday, day.date));
    return days;
}

}  // namespace

TEST_CASE("A question is rated Good only with the fact asked for and every number right") {
    const Question question{.points = {"a", "b", "c"},
                            .followUps = {{"Why?", "Because."}},
                            .askFor = Question::MissingFact{"the block size", "256."},
                            .numbers = {{"Warps", {.value = {16}}}}};
    const auto marks = [&](const QuestionAnswer& answer) { return markAnswer(question, answer); };
    CHECK(marks({{1, 2, 3}, {"2*8"}, true}).rating == Rating::Good);
    CHECK(marks({{1, 2, 3}, {"2*8"}, true}).made == 5);
    CHECK(marks({{1, 2, 3}, {"16"}, false}).missed == std::vector<std::string>{"Asks for the block size"});
    CHECK(marks({{1, 2, 3}, {"16"}, false}).rating == Rating::Hard);
    CHECK(marks({{1, 2, 3}, {""}, true}).rating == Rating::Hard);
    CHECK(marks({{1, 2, 3}, {"16"}, true, {{1, false}}}).rating == Rating::Hard);
    CHECK(marks({{1, 2, 3}, {"32"}, true}).rating == Rating::Again);
    CHECK(marks({{1}, {"16"}, true}).rating == Rating::Again);
    CHECK_THROWS_WITH(marks({{1}, {"16 +"}}), mentions("Warps: "));
    CHECK_THROWS_WITH(marks({{1}, {"16", "2"}}), mentions("asks for 1 number"));
    CHECK_THROWS_WITH(marks({{4}}), mentions("from 1 to 3"));
    CHECK_THROWS_WITH(marks({{1}, {}, true, {{2, true}}}), mentions("no follow-up 2"));
}

TEST_CASE("Asking where no fact is missing neither costs nor earns") {
    const Question question{.points = {"a", "b", "c"}};
    const Marks marks = markAnswer(question, {.points = {1, 2, 3}, .askedForFact = true});
    CHECK(marks.rating == Rating::Good);
    CHECK(marks.possible() == 3);
}

TEST_CASE("A bank has the reported first and then those that fit and each part from easy to hard") {
    Curriculum curriculum = fourTopics();
    test::addTopic(curriculum, "elsewhere");
    auto& questions = curriculum.questions;
    questions[1].fits = questions[2].fits = questions[4].fits = questions[3].reportedAt = {{"acme"}};
    questions[1].difficulty = questions[3].difficulty = 3;
    std::string order;
    for (const BankQuestion& one : bankOf(curriculum, curriculum.companies[0], curriculum.companies[0].tracks[0]))
        order += one.question->id;
    CHECK(order == "dcba");
}

TEST_CASE("A round favours what is missed or unseen over what is known") {
    const Curriculum curriculum = fourTopics();
    Progress progress;
    progress.review("question:a", monday - Days(1), Rating::Easy);
    progress.review("question:b", monday - Days(1), Rating::Again);
    progress.review("question:c", monday, Rating::Again);
    std::map<std::string, int> counts;
    for (std::uint64_t seed = 0; seed < 500; ++seed) {
        const auto steps = drawn(curriculum, progress, 9, seed);  // room for one
        REQUIRE(steps.size() == 1);
        ++counts[steps[0].subject.id];
    }
    CHECK(counts["a"] > 0);
    CHECK(counts["b"] > 4 * counts["a"]);
    CHECK(counts["d"] > 3 * counts["a"]);
    CHECK(counts["c"] < counts["a"]);
}

TEST_CASE("A round ends with a chain and a coding round with a lab and both keep to their time") {
    Curriculum curriculum = fourTopics();
    curriculum.chains.push_back({.id = "size", .topic = {"a"}, .seconds = 300});
    curriculum.labs.push_back({.id = "kernel", .topic = {"b"}, .minutes = 12});
    const auto talk = drawn(curriculum, {}, 20, 1);
    CHECK(talk.size() == 4);  // 3 x 5 minutes, and 5
    CHECK(talk.back().subject.subjectKey() == "chain:size");

    curriculum.companies[0].tracks[0].rounds[0].isCoding = true;
    const auto coding = drawn(curriculum, {}, 20, 1);
    CHECK(coding.size() == 2);  // 5 minutes, and the 15 that are left
    CHECK(coding.back().minutes == 15);
    CHECK(coding.back().subject.subjectKey() == "lab:kernel");
    CHECK(drawn(curriculum, {}, 10, 1).at(0).minutes == 10);
}

TEST_CASE("A coding round sets a slight lab only for want of another") {
    Curriculum curriculum = fourTopics();
    curriculum.companies[0].tracks[0].rounds[0].isCoding = true;
    curriculum.labs.push_back({.id = "slight", .topic = {"a"}, .minutes = 10});
    curriculum.labs.push_back({.id = "full", .topic = {"b"}, .minutes = 40});
    for (std::uint64_t seed = 1; seed <= 20; ++seed) CHECK(drawn(curriculum, {}, 60, seed).back().subject.id == "full");
    CHECK(drawn(curriculum, {}, 35, 1).back().subject.id == "slight");
}

TEST_CASE("The plan has one mock in an interview's last days and never on an eve") {
    const Curriculum curriculum = fourTopics();
    CHECK(mockDays(makePlan(curriculum, test::userWith(10, 60), {monday})) == std::vector{6});
    CHECK(mockDays(makePlan(curriculum, test::userWith(3, 40), {monday})) == std::vector{1});  // after a day of study
    CHECK(mockDays(makePlan(curriculum, test::userWith(1, 60), {monday})).empty());

    Progress twice = test::userWith(5, 60);
    twice.interviews.push_back({2, "acme", "core", monday + Days(8)});
    CHECK(mockDays(makePlan(curriculum, twice, {monday})) == std::vector{1, 6});  // 4 is an eve, and 5 an interview
}

TEST_CASE("A gap leads the next day's work unless its lesson is unread") {
    const Curriculum curriculum = fourTopics();
    Progress progress = test::userWith(20, 20);
    progress.gaps = {{"question:c", monday}, {"question:d", monday}};
    progress.tasks["lesson:d"].finished = true;
    const Plan plan = makePlan(curriculum, progress, {monday});
    std::vector<std::string> titles;
    std::vector<std::string> keys;
    for (const PlanDay& day : plan.days)
        for (const Task& task : day.tasks) {
            if (task.kind == TaskKind::Review) continue;
            keys.push_back(task.key());
            if (day.date == monday + Days(1)) titles.push_back(task.title);
        }
    CHECK(titles.at(0) == "Gap from a mock: d");
    CHECK(std::ranges::count(keys, "question:c") == 1);
    CHECK(std::ranges::find(keys, "lesson:c") < std::ranges::find(keys, "question:c"));
}

TEST_CASE("A gap in a topic that the plan would not reach is planned after its lesson") {
    Progress progress = test::userWith(4, 15);
    progress.gaps = {{"question:d", monday - Days(1)}};
    progress.tasks["mock:acme-core-2027-01-08"].finished = true;
    const std::vector<Task> tasks = makePlan(fourTopics(), progress, {monday}).days.front().tasks;
    REQUIRE(tasks.size() == 2);
    CHECK(tasks[0].key() == "lesson:d");
    CHECK(tasks[1].key() == "question:d");
}

TEST_CASE("Edited rounds drop the topics that are gone and bring forward those that gained") {
    const Track track = fourTopics().companies[0].tracks[0];
    std::vector<Round> rounds = track.rounds;
    rounds[0].topics = {{{"a"}, 1}, {{"c"}, 1}, {{"d"}, 6}};
    std::string order;
    for (const PlacedText& topic : withRounds(track, rounds).order) order += topic.text;
    CHECK(order == "dac");
    CHECK(topicShares(rounds).at("d") == 0.75);
}
