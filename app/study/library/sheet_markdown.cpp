#include "app/study/library/night_sheet.h"
#include "app/study/markdown_text.h"
#include "base/text.h"

namespace ridgepoint {

std::string sheetMarkdown(const NightSheet& sheet) {
    std::string text = fmt::format("# {}\n\n{}\n", markdownEscaped(sheet.title), markdownEscaped(sheet.subtitle));
    for (const NightSheet::Section& section : sheet.sections) {
        text += fmt::format("\n## {}\n\n{}\n{}", section.title, section.note, section.lines.empty() ? "" : "\n");
        for (const auto& [lead, rest] : section.lines)
            text += fmt::format("- **{}** {}\n", markdownEscaped(lead), markdownEscaped(replaced(rest, "\n", " ")));
    }
    if (!sheet.figures.empty()) text += fmt::format("\n## {}\n\n{}\n", figuresTitle, sheet.figuresNote);
    for (const NightSheet::Section& group : sheet.figures) {
        text += fmt::format("\n| {} | |\n|---|--:|\n", markdownEscaped(group.title));
        for (const auto& [name, value] : group.lines)
            text += fmt::format("| {} | {} |\n", markdownEscaped(name), markdownEscaped(value));
    }
    return text;
}

}  // namespace ridgepoint
