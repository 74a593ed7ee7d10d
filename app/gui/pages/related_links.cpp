#include "app/gui/pages/related_links.h"

#include "app/gui/pages/entries.h"
#include "app/gui/pages/phrases.h"

namespace ridgepoint::gui {

QBoxLayout* relatedLinks(Session& session, std::string_view title, const std::vector<Related>& links) {
    Pieces rows;
    for (const Related& related : links) {
        IconName icon = related.kind;
        if (related.kind == "explainer") icon = "play";
        if (related.kind == "item") icon = "readiness";
        rows.emplace_back(
            linkRow(session, related.link, {icon, related.title, "", {figure(capitalised(related.kind), 76)}}));
    }
    return listSection(title, rows);
}

QBoxLayout* linksOfCard(Session& session, const Evidence& card, std::string_view topic) {
    return relatedLinks(session, "Goes with", relatedTo(session.study(), card, topic));
}

}  // namespace ridgepoint::gui
