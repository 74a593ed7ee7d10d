#pragma once

#include "app/study/labs/labs.h"

// What a user did in a lab besides running it: hints, predictions, causes named, looks at the solution.
namespace ridgepoint {

// The kind of note that holds an answer to it.
[[nodiscard]] inline std::string predictionNote(const labs::Prediction& prediction) {
    return "prediction:" + prediction.id;
}

// Oldest first.
[[nodiscard]] std::vector<Logged<LabNote>> notesOf(Study& study, const labs::Lab& lab, std::string_view kind);
// `summary` comes before the lab's title in the undo list.
void addNote(Study& study, const labs::Lab& lab, std::string_view summary, std::string_view kind,
             std::string_view value = {});

}  // namespace ridgepoint
