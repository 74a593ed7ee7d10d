#pragma once

#include "curriculum/exhibit.h"
#include "curriculum/topic.h"
#include "drills/memory/fsrs.h"
#include "drills/problem.h"

namespace ridgepoint {

// One to answer aloud. All but the title is Markdown, with its figures filled in.
struct Question {
    struct FollowUp {
        std::string ask;
        std::string answer;
    };
    // A fact that the prompt leaves out on purpose.
    struct MissingFact {
        std::string fact;
        std::string reply;
    };
    struct Number {
        std::string ask;  // plain
        AnswerKey key;
    };

    std::string id;
    PlacedText topic;
    std::string title;
    int difficulty = 1;  // 1 to 3
    int minutes = 0;
    bool mustKnow = false;
    std::string prompt;
    std::string answer;
    std::vector<std::string> points;  // what an interviewer listens for
    std::string trap;
    std::vector<FollowUp> followUps;
    std::vector<Evidence> provedBy;
    std::vector<PlacedText> reportedAt;  // company ids
    std::vector<PlacedText> fits;
    std::optional<MissingFact> askFor;
    std::optional<Exhibit> exhibit;
    std::vector<Number> numbers;
};

[[nodiscard]] Question readQuestion(const std::filesystem::path& file, const Facts& facts);

// Good for every point, Hard for at least two thirds of them, else Again.
[[nodiscard]] Rating rateQuestion(const Question& question, int pointsMade);

}  // namespace ridgepoint
