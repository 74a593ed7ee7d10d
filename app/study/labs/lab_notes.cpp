#include "app/study/labs/lab_notes.h"

namespace ridgepoint {

std::vector<Logged<LabNote>> notesOf(Study& study, const labs::Lab& lab, std::string_view kind) {
    std::vector<Logged<LabNote>> notes = study.log().labNotes;
    std::erase_if(notes, [&](const LabNote& note) { return note.lab != lab.id || note.kind != kind; });
    return notes;
}

void addNote(Study& study, const labs::Lab& lab, std::string_view summary, std::string_view kind,
             std::string_view value) {
    study.record(fmt::format("{} {}", summary, lab.title),
                 [&](Action& action) { action.add(LabNote{lab.id, std::string(kind), std::string(value)}); });
}

}  // namespace ridgepoint
