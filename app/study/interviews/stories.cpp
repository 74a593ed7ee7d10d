#include "app/study/interviews/stories.h"

#include "app/study/written.h"
#include "base/characters.h"
#include "base/text.h"
#include "curriculum/planning/behavioural.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace ridgepoint {
namespace {

constexpr const char* storyKind = "story";

// The digits in a name, such as H100 or fp8, measure nothing.
bool hasNumber(std::string_view text) {
    bool isInName = false;
    for (const char letter : text) {
        if (isDigit(letter) && !isInName) return true;
        isInName = isDigit(letter) || isLetter(letter);
    }
    return false;
}

Story tidied(const Story& story) {
    return {story.id, writtenName("The title", story.title), writtenText("The situation", story.situation),
            writtenText("What you did", story.action), writtenText("The measurement", story.measurement)};
}

Document toDocument(const Story& story) {
    return {storyKind, std::to_string(story.id),
            bodyOf({{"title", story.title},
                    {"situation", story.situation},
                    {"action", story.action},
                    {"measurement", story.measurement}})};
}

}  // namespace

std::string_view Story::lack() const {
    if (measurement.empty()) return "It has no measurement yet.";
    return hasNumber(measurement) ? "" : "Its measurement has no number yet.";
}

std::vector<Story> listStories(Study& study) {
    std::vector<Story> stories;
    for (const Document& document : study.store().documents(storyKind)) {
        const auto body = nlohmann::json::parse(document.body);
        stories.push_back({parseNumber<int>(document.id).value_or(0), body.at("title"), body.at("situation"),
                           body.at("action"), body.at("measurement")});
    }
    return stories;
}

Story findStory(Study& study, int id) { return withId("story", id, listStories(study)); }

Story saveStory(Study& study, Story story, const std::optional<Story>& basis) {
    story = tidied(story);
    study.alone([&] {
        const std::vector<Story> stories = listStories(study);
        if (const auto saved = std::ranges::find(stories, story.id, &Story::id); basis && saved != stories.end())
            keepUnedited(story, *basis, *saved, &Story::title, &Story::situation, &Story::action, &Story::measurement);
        if (story.id == 0) story.id = study.store().freshDocumentNumber(storyKind);
        study.record(fmt::format("Saved the story \"{}\"", story.title),
                     [&](Action& action) { action.add(toDocument(story)); });
    });
    return story;
}

void removeStory(Study& study, int id) {
    study.alone([&] {
        study.record(fmt::format("Removed the story \"{}\"", findStory(study, id).title),
                     [&](Action& action) { action.add(Document{storyKind, std::to_string(id), "{}", true}); });
    });
}

bool isBehavioural(const Question& question) { return question.topic.text == behaviouralTopic; }

}  // namespace ridgepoint
