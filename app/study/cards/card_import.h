#pragma once

#include "app/study/study.h"
#include "cards/merge.h"

namespace ridgepoint {

// The counts are of cards: a reversed note is two, and a row that cannot be read is one.
struct ImportReport {
    struct Sample {
        cards::Change::Kind change;
        cards::Face face;
        std::vector<std::string> tags;
    };

    std::string format;
    std::size_t added = 0;
    std::size_t updated = 0;
    std::size_t unchanged = 0;
    std::size_t skipped = 0;
    std::size_t reviews = 0;  // of history that is new here
    std::vector<cards::Skip> skips{};
    std::vector<std::string> remarks{};
    std::vector<Sample> samples{};  // the first few that are added, and that are updated

    [[nodiscard]] std::size_t read() const { return added + updated + unchanged + skipped; }
    [[nodiscard]] bool changesAnything() const { return added + updated + reviews > 0; }
    // "3 added, 1 updated, 0 unchanged, 2 skipped; 40 past reviews".
    [[nodiscard]] std::string countsText() const;
};

// "Line 3, "text": reason", for the first `most`, and then how many more there are.
[[nodiscard]] std::vector<std::string> skipLines(const ImportReport& report, std::size_t most);

// What importCards would do.
[[nodiscard]] ImportReport previewImport(Study& study, const cards::CardFile& file);
// All of it as one undoable action, or nothing. `name` is the file's, for the action's summary.
ImportReport importCards(Study& study, const cards::CardFile& file, std::string_view name);

}  // namespace ridgepoint
