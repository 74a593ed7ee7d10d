#pragma once

#include "app/study/study.h"

namespace ridgepoint {

struct ExportChoice {
    // Drills, each drawn a few times, and the questions. By default Anki's formats have them, and a spreadsheet's not.
    std::optional<bool> withShipped{};
    std::string query{};  // which own cards; empty for all
};

struct ExportReport {
    std::size_t ownCards = 0;
    std::size_t problems = 0;
    std::size_t questions = 0;
    std::filesystem::path replacedCopy{};  // of the file that was there; empty if there was none

    // "3 cards of your own, 180 drill problems and 40 questions".
    [[nodiscard]] std::string text() const;
    // What was written to `file`, and where what it replaced is.
    [[nodiscard]] std::string outcome(const std::filesystem::path& file) const;
};

// The file's ending chooses the format. A package also holds the own cards' history and due days.
ExportReport exportCards(Study& study, const std::filesystem::path& file, const ExportChoice& choice = {});

}  // namespace ridgepoint
