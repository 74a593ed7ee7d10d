#include "app/study/plan/placement.h"

#include "app/study/plan/today.h"
#include "app/study/practice/practice.h"
#include "app/study/undo.h"
#include "base/names.h"
#include "curriculum/planning/work.h"
#include "curriculum/readiness.h"
#include "tests/curriculum/random_user.h"
#include "tests/support/catch.h"
#include "tests/support/user.h"

using namespace ridgepoint;
using test::mentions;

namespace {

struct Examinee : test::User {
    Study study{setup()};

    Examinee() { beginStudy(study, {"NVIDIA", "", "2027-01-25"}, "1"); }

    void answer(bool knows) {
        const Problem problem = placement(study).problem.value();
        answerPlacement(study, problem, knows ? std::optional(expectedText(problem.key)) : std::nullopt);
    }

    Placement sit(bool knows) {
        startPlacement(study);
        while (placement(study).problem) answer(knows);
        return placement(study);
    }

    // Planned or left out.
    std::set<std::string> owed() {
        const Plan laid = plan(study);
        std::set<std::string> keys;
        for (const PlanDay& day : laid.days)
            for (const Task& task : day.tasks) keys.insert(task.key());
        for (const LeftOut& left : laid.leftOut) keys.insert(left.task.key());
        return keys;
    }
};

// Someone who knows a topic is right nine times in ten, at the author's pace. Anyone else says so half of the time,
// and is right by luck in one of five of the other tries.
struct Simulated {
    int sittings = 0;
    int unknownAsked = 0;
    int unknownShown = 0;
    int shown = 0;
    int minutesSaved = 0;
    double seconds = 0;
    double longest = 0;

    void sit(const Curriculum& curriculum, PlacementTest test, const std::set<std::string>& known, test::Dice& dice) {
        using enum PlacementReply;
        while (const Drill* drill = nextPlacementDrill(curriculum, test)) {
            const bool knows = known.contains(drill->topic.text);
            const bool isRight = knows ? !dice.oneIn(10) : dice.oneIn(5);
            if (!knows && dice.oneIn(2))
                test.add(*drill, NotKnown, 15);
            else
                test.add(*drill, isRight ? Right : Wrong, drill->seconds * dice.between(60, 140) / 100.0);
        }
        ++sittings;
        seconds += test.secondsSpent();
        longest = std::max(longest, test.secondsSpent());
        for (const PlacementTopic& topic : test.topics) {
            if (test.asked(topic.id) == 0) continue;
            const bool isShown = placingOf(curriculum, test, topic.id) == Placing::Shown;
            shown += isShown;
            minutesSaved += isShown ? topic.minutes : 0;
            unknownAsked += !known.contains(topic.id);
            unknownShown += isShown && !known.contains(topic.id);
        }
    }

    [[nodiscard]] std::string text() const {
        const double count = sittings;
        return fmt::format("{:.1f} min (longest {:.1f}); {:.1f} topics shown, {:.0f} min; {} of {} unknown ones shown",
                           seconds / 60 / count, longest / 60, shown / count, minutesSaved / count, unknownShown,
                           unknownAsked);
    }
};

}  // namespace

TEST_CASE_METHOD(Examinee, "Placement skips only the reading of what was shown and only once it is accepted") {
    const std::set<std::string> before = owed();
    const Placement result = sit(true);
    const std::set<std::string> shown = result.toSkip();
    REQUIRE(shown.size() >= 5);
    CHECK(std::ssize(study.log().reviews) == result.answered);
    CHECK(owed().contains("lesson:" + *shown.begin()));

    const Day day = study.studyDay();
    const std::set<std::string> ticked = tickedItems(study.curriculum(), study.progress(), day);
    skipPlacedTopics(study, shown);
    CHECK(tickedItems(study.curriculum(), study.progress(), day) == ticked);
    const std::set<std::string> after = owed();
    for (const Topic& topic : study.curriculum().topics)
        for (const Task& task : tasksOf(study.curriculum(), topic)) {
            if (!before.contains(task.key()) || study.progress().card(task.key()) != nullptr) continue;
            const bool isReading = task.kind == TaskKind::Lesson || task.kind == TaskKind::Resource;
            CAPTURE(task.key());
            CHECK(after.contains(task.key()) == !(isReading && shown.contains(topic.id)));
        }
    CHECK(study.progress().habits.firstTries == 0);
    skipPlacedTopics(study, {});
    CHECK(owed().contains("lesson:" + *shown.begin()));
    undo(study);
    CHECK(owed() == after);
}

TEST_CASE_METHOD(Examinee, "Placement gives today's minutes of a skipped lesson to other work") {
    const Task lesson = today(study).tasks.front().task;
    REQUIRE(lesson.kind == TaskKind::Lesson);
    sit(true);
    while (!findById(placement(study).topics, lesson.topic)->canBeSkipped()) sit(true);
    skipPlacedTopics(study, {lesson.topic});
    for (const TodayTask& listed : today(study).tasks) CHECK(listed.task.key() != lesson.key());
}

TEST_CASE_METHOD(Examinee, "Placement leaves a newcomer with no review and the same plan") {
    const std::set<std::string> before = owed();
    const Placement result = sit(false);
    CHECK(result.answered <= 8);
    CHECK(result.toSkip().empty());
    CHECK(study.log().reviews.empty());
    CHECK(owed() == before);
    CHECK_THROWS_WITH(skipPlacedTopics(study, {"roofline"}), mentions("did not show"));
}

TEST_CASE_METHOD(Examinee, "Placement counts a miss as a lapse only for a drill that was learnt") {
    const Problem problem = startPlacement(study).problem.value();
    answerProblem(study, problem, expectedText(problem.key));
    answer(false);
    CHECK_FALSE(study.progress().card("drill:" + problem.drill)->lastPassed());
}

TEST_CASE_METHOD(Examinee, "Placement goes on after a restart and an undo shows the same problem") {
    const Problem first = startPlacement(study).problem.value();
    CHECK(answerPlacement(study, first, "soon").judgement.verdict == Verdict::Unreadable);
    answer(true);
    Study later(setup());
    CHECK(startPlacement(later).problem.value().id == placement(study).problem.value().id);
    CHECK_THROWS_WITH(answerPlacement(later, first, std::nullopt), mentions("not saved"));
    CHECK_THROWS_WITH(skipPlacedTopics(later, {}), mentions("Finish it first"));
    CHECK(endPlacement(later).toSkip().empty());  // one right answer shows nothing
    undo(later);
    CHECK(undo(later).card.empty());
    CHECK(placement(study).problem.value().id == first.id);
    CHECK(study.log().reviews.empty());
}

TEST_CASE_METHOD(Examinee, "Placement sat again keeps what was skipped and asks about the rest") {
    const std::set<std::string> first = skipPlacedTopics(study, sit(true).toSkip()).toSkip();
    const Placement second = sit(true);
    CHECK(std::ranges::includes(second.toSkip(), first));
    CHECK(second.toSkip().size() > first.size());
    CHECK_FALSE(owed().contains("lesson:" + *first.begin()));
}

TEST_CASE_METHOD(Examinee, "Placement of simulated users rarely skips the unknown and saves an expert hours") {
    const Curriculum& curriculum = study.curriculum();
    const PlacementTest fresh{placementTopics(curriculum, study.progress(), study.studyDay())};
    std::map<std::string, Simulated> kinds;
    test::Dice dice(1);
    for (int user = 0; user < 200; ++user) {
        std::map<std::string, std::set<std::string>> known{{"newcomer", {}}, {"patchy", {}}};
        for (const PlacementTopic& topic : fresh.topics) {
            known["expert"].insert(topic.id);
            if (dice.oneIn(2)) known["patchy"].insert(topic.id);
        }
        for (const Topic* topic :
             withPrerequisites(curriculum, {dice.among(fresh.topics).id, dice.among(fresh.topics).id}))
            known["part way"].insert(topic->id);
        for (const auto& [kind, topics] : known) kinds[kind].sit(curriculum, fresh, topics, dice);
    }
    for (const auto& [kind, found] : kinds) {
        INFO(kind << ": " << found.text());
        CHECK(found.unknownShown <= 0.025 * found.unknownAsked);  // two lucky answers running are 1 in 100
        CHECK(found.longest < 18 * 60);
    }
    CHECK(kinds["expert"].minutesSaved / kinds["expert"].sittings > 180);
    CHECK(kinds["newcomer"].seconds < kinds["expert"].seconds / 2);
}
