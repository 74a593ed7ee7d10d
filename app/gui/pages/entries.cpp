#include "app/gui/pages/entries.h"

namespace ridgepoint::gui {

Pressable* entryRow(const Entry& entry, Handler pressed) {
    QBoxLayout* words = column({paragraph(entry.title), caption(entry.detail)}, space::hair);
    Pieces pieces{entry.icon.empty() ? nullptr : iconView(entry.icon, entry.iconTone), grown(words)};
    pieces.insert(pieces.end(), entry.trailing.begin(), entry.trailing.end());
    return listRow(entry.title, pieces, std::move(pressed));
}

Pressable* linkRow(Session& session, const std::string& link, const Entry& entry) {
    return named(link, entryRow(entry, [&session, link] { session.follow(link); }));
}

QWidget* tickMark(bool ticked) {
    return ticked ? iconView("done", Tone::Pass, "Ticked") : iconView("circle", Tone::Muted, "Not ticked");
}

QBoxLayout* listSection(std::string_view title, const Pieces& rows) {
    return rows.empty() ? nullptr : section(title, listCard(rows));
}

}  // namespace ridgepoint::gui
