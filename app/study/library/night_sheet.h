#pragma once

#include "app/study/study.h"

namespace ridgepoint {

// What to read on the night before an interview. All its text is plain, and some of it is the user's own.
struct NightSheet {
    struct Line {
        std::string lead;
        std::string text;
    };
    struct Section {
        std::string title;
        std::string note;  // how to use it; or, with no lines, why there are none
        std::vector<Line> lines{};
    };

    std::string title;
    std::string subtitle;
    std::vector<Section> sections{};  // slips, weak spots and stories
    std::vector<Section> figures{};  // one for each topic: a recall card's title, and its answer
    std::string figuresNote{};
};

constexpr std::string_view figuresTitle = "Figures to know cold";

// For the named company, else for the next interview; with none ahead, for every topic.
[[nodiscard]] NightSheet nightSheet(Study& study, std::string_view company = {}, std::string_view track = {});

// With every sign escaped that Markdown would read as markup.
[[nodiscard]] std::string sheetMarkdown(const NightSheet& sheet);

}  // namespace ridgepoint
