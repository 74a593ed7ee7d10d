#include "app/gui/interviews/interview_parts.h"

#include "app/gui/pages/entries.h"
#include "app/gui/pages/phrases.h"
#include "app/gui/widgets/text_box.h"
#include "app/study/interviews/mock.h"
#include "app/study/interviews/stories.h"

#include <QShortcut>
#include <QTimer>

namespace ridgepoint::gui {

QBoxLayout* clockView(const std::function<double()>& seconds, int allowedMinutes) {
    Label* time = named("time", label("", Type::Body, Tone::Muted));
    const auto show = [time, seconds, allowed = 60.0 * allowedMinutes] {
        const double taken = seconds();
        time->present(
            fmt::format("{}{} of {}", taken > allowed ? "Time is up: " : "", clockText(taken), clockText(allowed)));
        time->setTone(taken > allowed ? Tone::Warn : Tone::Muted);
    };
    show();
    time->setMinimumWidth(time->sizeHint().width() + space::near);  // digits differ in width
    auto* tick = new QTimer(time);
    QObject::connect(tick, &QTimer::timeout, time, show);
    tick->start(500);
    return row({iconView("clock", Tone::Muted), time}, 6);
}

QBoxLayout* basisView(Session& session, const Statement& statement) {
    Button* source = nullptr;
    if (!statement.url.empty())
        source =
            iconButton("resource", "Open " + statement.url, [&session, url = statement.url] { session.follow(url); });
    const Tone tone = statement.basis == "not known" ? Tone::Warn
                      : statement.basis == "yours"   ? Tone::Accent
                                                     : Tone::Muted;
    return row({badge(capitalised(statement.basis), tone), source}, space::tight);
}

QBoxLayout* storyOffer(Session& session) {
    Pieces rows;
    for (const Story& story : listStories(session.study())) {
        const Entry entry{"",
                          story.title,
                          story.measurement,
                          {story.lack().empty() ? nullptr : badge("Needs a measurement", Tone::Warn)}};
        rows.emplace_back(named(fmt::format("story:{}", story.id),
                                entryRow(entry, session.opener({View::Stories, std::to_string(story.id)}))));
    }
    const Entry another{"lesson", "Write a story", rows.empty() ? "You have none yet. Three or four are enough." : ""};
    rows.emplace_back(named("newStory", entryRow(another, session.opener({View::Stories, "new"}))));
    return section("Your stories", listCard(rows));
}

QWidget* writingBox(std::string_view hint, std::string_view initial,
                    const std::function<void(const std::string&)>& edited) {
    auto* box = new TextBox(hint, 3);
    box->setAccessibleName(qt(hint));
    box->setPlainText(qt(initial));
    box->moveCursor(QTextCursor::End);
    QObject::connect(box, &QPlainTextEdit::textChanged, box, [box, edited] { edited(box->typed()); });
    auto* leave = new QShortcut(Qt::Key_Escape, box, [box] { box->parentWidget()->setFocus(); }, Qt::WidgetShortcut);
    leave->setWhatsThis("Leave the box");
    return box;
}

Piece footerStatus(std::string_view text) { return grown(paragraph(text, Type::Body, Tone::Muted)); }

}  // namespace ridgepoint::gui
