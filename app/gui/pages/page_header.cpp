#include "app/gui/pages/page_header.h"

#include "app/gui/pages/phrases.h"

namespace ridgepoint::gui {

QBoxLayout* pageHeader(std::string_view title, std::string_view subtitle, const Pieces& actions) {
    QBoxLayout* words =
        column({paragraph(title, Type::Title), paragraphIfAny(subtitle, Type::Body, Tone::Muted)}, space::tight);
    return row({grown(words), row(actions)}, space::card);
}

Button* backButton(Session& session) {
    Button* back = quietButton("Back", [&session] { Q_EMIT session.backRequested(); })->withIcon("back");
    back->bindKey(Qt::ALT | Qt::Key_Left);
    setPlainToolTip(back, "Alt+Left");
    return named("back", back);
}

QBoxLayout* activityBar(Session& session, std::string_view topic, const Pieces& extras) {
    Button* link = quietButton(topicTitle(session.study(), topic), session.opener({View::Topic, std::string(topic)}));
    return row({backButton(session), spring(), link->withIcon("library"), row(extras, 6)});
}

}  // namespace ridgepoint::gui
