#pragma once

#include "app/study/library/library.h"

// A topic among the others: where the user stands in it, what follows from it, and who tests it.
namespace ridgepoint {

enum class Stage { NotPlanned, Planned, Begun, Ready };

struct TopicStanding {
    TopicView view;
    Stage stage = Stage::NotPlanned;
    int ticked = 0;
    bool hasWorkInPlan = false;
    bool isAdded = false;  // by the user

    [[nodiscard]] double fraction() const;
    // "2 of 5".
    [[nodiscard]] std::string tickedText() const;
};

// "Not in your plan", "In your plan", "Begun" or "Ready".
[[nodiscard]] std::string_view stageName(Stage stage);
// Each after those that it builds on.
[[nodiscard]] std::vector<TopicStanding> listStandings(Study& study);
[[nodiscard]] TopicStanding standingIn(Study& study, std::string_view topic);

// Those that build on it directly.
[[nodiscard]] std::vector<const Topic*> topicsAfter(Study& study, const Topic& topic);

struct Tester {
    std::string company;
    std::string track;
    std::string title;  // "NVIDIA, Libraries"
    double share = 0;  // of that track's weight
    int reported = 0;  // the topic's questions that were reported at the company
};

// The companies that weigh the topic most, each by the track that does.
[[nodiscard]] std::vector<Tester> testersOf(Study& study, const Topic& topic);

}  // namespace ridgepoint
