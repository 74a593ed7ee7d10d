#pragma once

#include "app/study/study.h"

namespace ridgepoint {

// Something that the user did, ready to be told in a behavioural round. All its text is plain.
struct Story {
    int id = 0;  // 0 until it is saved
    std::string title{};
    std::string situation{};
    std::string action{};
    std::string measurement{};

    // What to add before it is fit to tell; empty once it has a number in its measurement.
    [[nodiscard]] std::string_view lack() const;
};

// What each part asks for.
constexpr std::string_view situationPrompt = "What was wrong or at stake, and for whom?";
constexpr std::string_view actionPrompt = "What did you do yourself, and what did you decide against?";
constexpr std::string_view measurementPrompt = "What number moved, from what to what, and how did you measure it?";

[[nodiscard]] std::vector<Story> listStories(Study& study);
[[nodiscard]] Story findStory(Study& study, int id);
// One with no measurement is kept too, and marked.
// `basis` is the story that the user began from: a part that they left alone keeps another program's change to it.
Story saveStory(Study& study, Story story, const std::optional<Story>& basis = {});
void removeStory(Study& study, int id);

// Whether it is answered with a story.
[[nodiscard]] bool isBehavioural(const Question& question);

}  // namespace ridgepoint
