#include "app/gui/widgets/preformatted.h"

#include "app/gui/widgets/labels.h"
#include "base/text.h"

#include <QScrollArea>

namespace ridgepoint::gui {
namespace {

constexpr int padding = space::apart;  // the scroll bar takes the place of that at the bottom

}  // namespace

QWidget* preformatted(std::string_view text) {
    Label* lines = label(text.substr(0, text.find_last_not_of('\n') + 1), Type::CodeSmall);
    lines->setTextInteractionFlags(Qt::TextSelectableByMouse);
    lines->setContentsMargins(padding, padding, padding, 0);
    return scrollingSideways(lines);
}

QWidget* scrollingSideways(QWidget* lines) {
    auto* area = new QScrollArea;
    area->setProperty("role", "preformatted");
    area->setAccessibleName("Listing");
    area->setWidget(lines);
    lines->setAutoFillBackground(false);
    area->viewport()->setAutoFillBackground(false);
    area->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFixedHeight(lines->height() + padding);
    return area;
}

std::vector<Passage> passagesOf(std::string_view markdown) {
    std::vector<Passage> passages(1);
    bool inFence = false;
    for (const std::string& line : split(markdown, '\n')) {
        const bool isFence = line.starts_with("```");
        const bool opens = isFence && !inFence && (line == "```" || line == "```text");
        const bool closes = isFence && passages.back().isPreformatted;
        inFence = inFence != isFence;
        if (opens || closes)
            passages.push_back({"", opens});
        else
            passages.back().text += line + '\n';
    }
    std::erase_if(passages, [](const Passage& passage) { return trimmed(passage.text).empty(); });
    return passages;
}

}  // namespace ridgepoint::gui
