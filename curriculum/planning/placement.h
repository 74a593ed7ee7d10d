#pragma once

#include "curriculum/curriculum.h"
#include "curriculum/progress.h"

// The placement test: what to ask next, and what the answers show. docs/planning.md has the rules.
namespace ridgepoint {

constexpr int placementMinutes = 15;

struct PlacementTopic {
    std::string id;
    double weight = 1;  // in the user's interviews
    std::vector<std::string> reading{};  // the keys of its lesson and resources that are still to do
    int minutes = 0;  // of those
};

enum class PlacementReply { Right, Wrong, NotKnown };

struct PlacementAnswer {
    std::string topic;
    std::string drill;
    PlacementReply reply = PlacementReply::NotKnown;
    double seconds = 0;  // that count against the test's time
};

enum class Placing {
    Shown,  // two more right than wrong, on different drills
    Implied,  // not asked, but a topic that was shown builds on it
    Unsure,  // asked, and neither shown nor unknown
    Unknown,  // nothing right, and two wrong or one not known
    NotAsked,
    CannotAsk,  // it has fewer than two drills
};

struct PlacementTest {
    std::vector<PlacementTopic> topics;  // in the order of preparation
    std::vector<PlacementAnswer> answers{};

    [[nodiscard]] double secondsSpent() const;
    [[nodiscard]] int count(std::string_view topic, PlacementReply reply) const;
    [[nodiscard]] int asked(std::string_view topic) const;
    // `seconds` is 0 where the answer was not timed.
    void add(const Drill& drill, PlacementReply reply, double seconds);
};

// Those of the plan with reading still to do, unless the user has pinned them.
[[nodiscard]] std::vector<PlacementTopic> placementTopics(const Curriculum& curriculum, const Progress& progress,
                                                          Day day);
// Null once the time is spent or nothing is worth asking.
[[nodiscard]] const Drill* nextPlacementDrill(const Curriculum& curriculum, const PlacementTest& test);
[[nodiscard]] Placing placingOf(const Curriculum& curriculum, const PlacementTest& test, const std::string& topic);
[[nodiscard]] std::string_view placingName(Placing placing);

}  // namespace ridgepoint
