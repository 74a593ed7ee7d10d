#include "app/gui/pages/passages.h"

#include "app/gui/widgets/preformatted.h"
#include "app/gui/widgets/prose.h"
#include "base/text.h"

namespace ridgepoint::gui {

QWidget* prose(Session& session, std::string_view markdown, Type type, const std::filesystem::path& pictures) {
    const auto follow = [&session](const std::string& link) { session.follow(link); };
    Pieces pieces;
    for (const Passage& passage : passagesOf(markdown))
        pieces.emplace_back(passage.isPreformatted ? preformatted(passage.text)
                                                   : new Prose(passage.text, type, follow, pictures));
    return pieces.empty() ? nullptr : group(column(pieces, space::card));
}

QBoxLayout* numberedSteps(const std::vector<std::string>& steps) {
    Pieces rows;
    for (const std::string& step : steps)
        rows.emplace_back(
            row({atTop(figure(std::to_string(rows.size() + 1), 16)), grown(paragraph(step))}, space::apart));
    return column(rows);
}

std::string withUnitsWhole(const std::string& markdown) {
    std::vector<std::string> parts = split(markdown, '`');
    for (std::size_t index = 0; index < parts.size(); index += 2) {
        std::string& text = parts[index];
        for (const char* unit : {"B/s", "FLOP/s", "FLOP/B"})
            text = replaced(text, unit, replaced(unit, "/", "/\u2060"));
        for (const char* unit : {" µs", " ms", " KiB", " MiB", " GiB", " MB", " GB", " TB", " TFLOP"})
            text = replaced(text, unit, replaced(unit, " ", "\u00A0"));
    }
    return joined(parts, "`");
}

}  // namespace ridgepoint::gui
