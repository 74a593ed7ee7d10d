#pragma once

#include "app/study/study.h"
#include "curriculum/planning/placement.h"
#include "drills/answer.h"

// The optional placement test. Each step is one undoable action, so it can be left and taken up again.
namespace ridgepoint {

enum class PlacementStage { NotBegun, Asking, Deciding, Decided };

struct PlacedTopic {
    std::string id;
    std::string title;
    Placing placing = Placing::NotAsked;
    int right = 0;
    int asked = 0;
    int minutes = 0;  // of the lesson and reading that skipping it saves
    bool isSkipped = false;

    [[nodiscard]] bool canBeSkipped() const;
    // "2 of 2 right", or why it was not asked.
    [[nodiscard]] std::string evidenceText() const;
};

struct Placement {
    PlacementStage stage = PlacementStage::NotBegun;
    std::optional<Problem> problem{};  // while it is asking
    int answered = 0;
    double secondsLeft = 0;
    std::vector<PlacedTopic> topics{};

    // What was chosen, or before that what was shown.
    [[nodiscard]] std::set<std::string> toSkip() const;
    [[nodiscard]] int minutesOf(const std::set<std::string>& ids) const;
    // Where it stands, in a sentence.
    [[nodiscard]] std::string summary() const;
    // "Problem 3, about 12 min left".
    [[nodiscard]] std::string progressText() const;
};

constexpr std::string_view placementIntroduction =
    "About 15 minutes of napkin math on the topics that your interviews weigh. It moves up after right answers and "
    "down after wrong ones. Two right answers show a topic, and you may then skip its lesson and reading. A miss on "
    "something new costs nothing, so say when you do not know.";
constexpr std::string_view placementCaveat =
    "Skipping ticks no item. Labs, questions and unanswered drills are planned as before.";

[[nodiscard]] Placement placement(Study& study);
// One that is under way goes on. A second sitting keeps what the first showed, and asks about the rest.
Placement startPlacement(Study& study);

struct PlacementOutcome {
    Judgement judgement;
    std::vector<Item> ticked{};
};

// With no text, the user does not know. An unreadable answer records nothing. `seconds` is 0 if it was not timed.
PlacementOutcome answerPlacement(Study& study, const Problem& problem, const std::optional<std::string>& typed,
                                 double seconds = 0);
// Goes to the result before the time is up.
Placement endPlacement(Study& study);
// Takes the lessons and reading of just these topics off the plan, in place of any earlier choice.
Placement skipPlacedTopics(Study& study, const std::set<std::string>& topics);

}  // namespace ridgepoint
