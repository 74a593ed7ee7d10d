#include "curriculum/planning/placement.h"

#include "curriculum/topic_choice.h"
#include "tests/curriculum/sample.h"
#include "tests/support/catch.h"

using namespace ridgepoint;
using namespace ridgepoint::test;
using enum PlacementReply;

namespace {

// Four topics, each on the one before. The drills of "a" are "a", "a2", "a3" and "a4", from easy to hard.
struct Ladder {
    Curriculum curriculum;
    Progress progress = userWith(21, 60);
    PlacementTest sitting;

    Ladder() {
        std::vector<std::string> below;
        for (const std::string id : {"a", "b", "c", "d"}) {
            addTopic(curriculum, id, std::exchange(below, {id}));
            for (const int level : {2, 3, 4})
                curriculum.drills.push_back({.id = id + std::to_string(level), .topic = {id}, .seconds = 20 * level});
        }
        addCompany(curriculum, {"a", "b", "c", "d"});
        curriculum.topics[1].lessonMinutes = 20;
        sitting = {placementTopics(curriculum, progress, monday)};
    }

    // The drills that were asked, then the one that is next.
    std::string after(const std::vector<PlacementReply>& replies, double seconds = 0) {
        std::string asked;
        for (const PlacementReply reply : replies) {
            const Drill* drill = nextPlacementDrill(curriculum, sitting);
            REQUIRE(drill != nullptr);
            sitting.add(*drill, reply, seconds);
            asked += drill->id + " ";
        }
        const Drill* next = nextPlacementDrill(curriculum, sitting);
        return asked + (next != nullptr ? next->id : "end");
    }

    Placing of(const std::string& topic) const { return placingOf(curriculum, sitting, topic); }
};

}  // namespace

TEST_CASE_METHOD(Ladder, "Placement moves to a harder drill and then up a topic after right answers") {
    CHECK(after({Right, Right}) == "b2 b4 c2");
    CHECK(of("b") == Placing::Shown);
    CHECK(of("a") == Placing::Implied);
    CHECK(of("c") == Placing::NotAsked);
}

TEST_CASE_METHOD(Ladder, "Placement moves to an easier drill and then down a topic and never above what is unknown") {
    CHECK(after({Wrong, Wrong, Right, Right}) == "b2 b a2 a4 end");
    CHECK(of("b") == Placing::Unknown);
}

TEST_CASE_METHOD(Ladder, "Placement forgives one slip for two more right answers") {
    after({Right, Wrong, Right});
    CHECK(of("b") == Placing::Unsure);
    after({Right});
    CHECK(of("b") == Placing::Shown);
}

TEST_CASE_METHOD(Ladder, "Placement does not show a topic on one lucky answer") {
    CHECK(after({Right, NotKnown}) == "b2 b4 a2");
    CHECK(of("b") == Placing::Unsure);
}

TEST_CASE_METHOD(Ladder, "Placement stops by its time and counts an interruption as three times the author's") {
    CHECK(after({Right, Right, Right, Right, Right}, 3600) == "b2 b4 c2 c4 d2 d4");
    CHECK(sitting.secondsSpent() == 3 * (40 + 80 + 40 + 80 + 40));
    CHECK(after({Right}, 60) == "d4 end");
}

TEST_CASE_METHOD(Ladder, "Placement passes over a pinned topic and cannot judge one with a single drill") {
    progress.topicChoices["b"] = TopicChoice::Pinned;
    std::erase_if(curriculum.drills, [](const Drill& drill) { return drill.topic.text == "d" && drill.id != "d"; });
    sitting = {placementTopics(curriculum, progress, monday)};
    CHECK(after({Right, Right, Right, Right}) == "a2 a4 c2 c4 end");
    CHECK(of("d") == Placing::CannotAsk);
}
