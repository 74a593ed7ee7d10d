#include "tests/curriculum/promises.h"

#include "curriculum/planning/planner.h"
#include "tests/curriculum/random_user.h"
#include "tests/curriculum/sample.h"

using namespace ridgepoint;
using namespace ridgepoint::test;

namespace {

Track randomTrack(const std::vector<std::string>& topics, Dice& dice) {
    Track track{.id = "core"};
    for (int count = dice.between(2, 4); count > 0; --count) {
        Round round{.id = "r" + std::to_string(count), .weight = 1.0 * dice.between(1, 6), .minutes = 45};
        for (const std::string& topic : topics)
            if (dice.oneIn(4)) round.topics.push_back({{topic}, 1.0 * dice.between(1, 3)});
        track.rounds.push_back(round);
    }
    track.rounds.push_back({.id = "stories", .weight = 0.1, .topics = {{{"behavioural"}, 1}}, .minutes = 45});
    for (const std::string& topic : topics)
        track.order.insert(track.order.begin() + dice.between(0, static_cast<int>(track.order.size())), {topic});
    track.order.push_back({"behavioural"});
    return track;
}

Curriculum randomCurriculum(Dice& dice) {
    Curriculum curriculum;
    std::vector<std::string> ids;
    for (int count = dice.between(4, 20); count > 0; --count) {
        const std::string id = "t" + std::to_string(count);
        addTopic(curriculum, id,
                 ids.empty() || dice.oneIn(3) ? std::vector<std::string>{} : std::vector{dice.among(ids)});
        Topic& topic = curriculum.topics.back();
        topic.lessonMinutes = dice.between(5, 20);
        topic.resources.front().minutes = dice.between(10, 150);
        topic.resources.push_back({.id = id + "-other", .role = ResourceRole::Alternative, .minutes = 20});
        topic.items.push_back({id + "-built", "", {{EvidenceKind::Lab, id}}});
        curriculum.labs.push_back({id, {id}, id, dice.between(10, 70)});
        ids.push_back(id);
    }
    addTopic(curriculum, "behavioural");
    curriculum.questions.back().mustKnow = true;
    for (const char* company : {"acme", "bolt"})
        curriculum.companies.push_back({.id = company, .tracks = {randomTrack(ids, dice)}});
    return curriculum;
}

void forRandomUsers(const auto& check) {
    for (std::uint64_t seed = 1; seed <= 150; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        const Curriculum curriculum = randomCurriculum(dice);
        const Progress progress = randomUser(curriculum, monday, dice);
        const Plan plan = makePlan(curriculum, progress, {monday});
        std::invoke(check, Promises{curriculum, progress, plan});
    }
}

std::vector<std::string> linesOf(const Plan& plan) {
    std::vector<std::string> lines;
    for (const PlanDay& day : plan.days)
        for (const Task& task : day.tasks)
            lines.push_back(fmt::format("{} {} {}", isoDate(day.date), task.id(), task.minutes));
    return lines;
}

Progress withTimeToSpare(const std::vector<Interview>& interviews) {
    Progress roomy{.interviews = interviews, .availability = {960}};
    for (Interview& interview : roomy.interviews) {
        interview.date += Days(10);
        for (auto& [round, date] : interview.roundDates) date += Days(10);
    }
    return roomy;
}

}  // namespace

TEST_CASE("For any user no day exceeds its minutes") { forRandomUsers(&Promises::noDayOverflows); }
TEST_CASE("For any user nothing comes before what it builds on") { forRandomUsers(&Promises::prerequisitesComeFirst); }
TEST_CASE("For any user no work comes after the last round that needs it") {
    forRandomUsers(&Promises::workComesBeforeItsRound);
}
TEST_CASE("For any user a shared topic is learnt once") { forRandomUsers(&Promises::nothingIsLearntTwice); }
TEST_CASE("For any user the order of preparation holds") { forRandomUsers(&Promises::orderOfPreparationHolds); }
TEST_CASE("For any user reviews get the time that the scheduler asks") {
    forRandomUsers(&Promises::reviewsGetTheirTime);
}
TEST_CASE("For any user the parts of a task and what is left out add up to it") {
    forRandomUsers(&Promises::partsAddUp);
}
TEST_CASE("For any user mocks come late and an eve has nothing new") {
    forRandomUsers(&Promises::mocksComeLateAndEvesAreQuiet);
}
TEST_CASE("For any user the day of an interview holds only a warm-up") {
    forRandomUsers(&Promises::anInterviewDayIsAWarmUp);
}
TEST_CASE("For any user with the time a mock is held before the first interview") {
    forRandomUsers([](const Promises& one) {
        Progress roomy = withTimeToSpare(one.progress.interviews);
        for (Interview& interview : roomy.interviews) interview.roundDates.clear();
        const Day first = roomy.interviews.front().date;
        const Plan plan = makePlan(one.curriculum, roomy, {monday});
        const auto hasMock = [&](const PlanDay& day) {
            return day.date < first && std::ranges::count(day.tasks, TaskKind::Mock, &Task::kind) > 0;
        };
        REQUIRE(std::ranges::any_of(plan.days, hasMock));
    });
}
TEST_CASE("For any user an alternative resource is not planned") {
    forRandomUsers(&Promises::alternativesAreNotPlanned);
}
TEST_CASE("For any user days mix reading with doing") { forRandomUsers(&Promises::daysMixReadingWithDoing); }

TEST_CASE("For any user the same inputs give the same plan") {
    forRandomUsers([](const Promises& one) {
        const Curriculum copy = one.curriculum;
        REQUIRE(linesOf(makePlan(copy, one.progress, {monday})) == linesOf(one.plan));
    });
}

TEST_CASE("For any user with the time all that a round needs comes before it and is refreshed for a later date") {
    forRandomUsers([](const Promises& one) {
        const Progress roomy = withTimeToSpare(one.progress.interviews);
        std::map<std::string, Day> done;
        std::map<std::string, std::set<Day>> seen;
        for (const PlanDay& day : makePlan(one.curriculum, roomy, {monday}).days)
            for (const Task& task : day.tasks) {
                done[task.key()] = day.date;
                for (const std::string& card : task.cards) seen[card].insert(day.date);
            }
        for (const Interview& interview : roomy.interviews)
            for (const Round& round : one.curriculum.track(interview.company, interview.track)->rounds)
                for (const auto& [topic, weight] : round.topics) {
                    const Day date = interview.dateOf(round.id);
                    for (const Task& task : tasksOf(one.curriculum, *findById(one.curriculum.topics, topic.text)))
                        REQUIRE(done.at(task.key()) < date);
                    const std::set<Day>& reviews = seen["drill:" + topic.text];
                    REQUIRE(reviews.lower_bound(date - Days(7)) != reviews.lower_bound(date));
                }
    });
}

TEST_CASE("For any user with an hour in all the behavioural round is prepared before its first date") {
    forRandomUsers([](const Promises& one) {
        const Day first = std::ranges::min(one.progress.interviews, {}, [](const Interview& interview) {
                              return interview.dateOf("stories");
                          }).dateOf("stories");
        int minutes = 0;
        bool isPrepared =
            isSetAside(one.progress, "behavioural") || isFinished(one.progress, TaskKind::Question, "behavioural");
        for (const PlanDay& day : one.plan.days) {
            if (day.date >= first) break;
            if (one.daysToInterview(day.date) > 4) minutes += day.budgetMinutes;
            isPrepared = isPrepared || std::ranges::count(day.tasks, "question:behavioural", &Task::key) > 0;
        }
        REQUIRE((isPrepared || minutes < 60));
    });
}
