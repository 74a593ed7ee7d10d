#pragma once

#include "app/study/study.h"
#include "drills/answer.h"
#include "labs/grade/lab.h"

namespace ridgepoint {

enum class LabStatus { New, Started, Correct, PassedAfterLooking, Passed };

// "new", "started", "correct", "passed after looking", "passed".
[[nodiscard]] std::string_view labStatusName(LabStatus status);

struct LabSummary {
    std::string id;
    std::string title;
    std::string summary;
    std::string topic;
    labs::Language language = labs::Language::Cuda;
    int minutes = 0;
    std::filesystem::path folder;
    LabStatus status = LabStatus::New;
    int attempts = 0;
    std::optional<Day> comesBackOn;  // after a look at the solution: from this day a pass counts as the user's own
};

// In the order of the topics; within one, by language and then from the shortest.
[[nodiscard]] std::vector<LabSummary> listLabs(Study& study);
// The name is matched loosely, here and in every use case of labs.
[[nodiscard]] const labs::Lab& findLab(Study& study, std::string_view lab);
[[nodiscard]] LabSummary labSummary(Study& study, const labs::Lab& lab);

struct PredictionState {
    labs::Prediction prediction;
    std::string typed;  // empty until it is answered
    std::optional<Judgement> judgement;
};

[[nodiscard]] std::vector<PredictionState> predictionStates(Study& study, const labs::Lab& lab);

struct Workbench {
    LabSummary summary;
    std::filesystem::path file;  // the working copy, for the user's own editor too
    std::string source;
    std::vector<PredictionState> predictions;
    std::vector<std::string> hintsTaken;  // Markdown
    int hintsLeft = 0;
    std::filesystem::path previousCopy{};  // where replaceLabSource kept what it replaced
};

// Makes the working copy from the starter, unless there is one. It records nothing, so call it to refresh a page.
Workbench startLab(Study& study, std::string_view lab);
// Puts a text in the working copy; what was there is kept beside it as NAME.previous.EXT, and older ones stay too.
Workbench replaceLabSource(Study& study, std::string_view lab, std::string_view source);

// An unreadable answer records nothing. With no prediction named: the first that is not yet answered.
PredictionState predict(Study& study, std::string_view lab, std::string_view prediction, std::string_view typed);

// Takes the next hint, if one is left, and returns all that were taken.
std::vector<std::string> takeHint(Study& study, std::string_view lab);

struct LabSolution {
    std::string source;
    std::string reasoning;  // Markdown
};

// A look before the lab is passed is recorded.
LabSolution showSolution(Study& study, std::string_view lab);

}  // namespace ridgepoint
