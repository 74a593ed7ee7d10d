#include "app/gui/shell/toast.h"

#include "app/gui/theme/paint.h"
#include "app/gui/widgets/notice.h"

namespace ridgepoint::gui {

Toast::Toast(QWidget* parent, Handler undo) : QFrame(parent), m_undo(std::move(undo)) {
    setObjectName("toast");
    setProperty("role", "floating");
    setLayout(padded(row({m_content}), space::apart, 6));
    m_content->setFocusPolicy(Qt::NoFocus);
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &QWidget::hide);
    hide();
}

void Toast::say(const std::string& message, Tone tone, bool undoable) {
    constexpr int widestText = 420;
    constexpr std::chrono::milliseconds leastOnShow(6000);
    constexpr std::chrono::milliseconds perLetter(60);
    Label* text = withWidth(std::min(widestText, textWidth(qt(message), Type::Body) + space::near), paragraph(message));
    text->setFixedHeight(text->heightForWidth(text->width()));
    m_content->fill(row({iconView(iconFor(tone), tone), text,
                         undoable ? named("undo", quietButton("Undo", m_undo)->withIcon("undo")) : nullptr,
                         iconButton("cross", "Dismiss", [this] { hide(); })}));
    m_offersUndo = undoable;
    m_failure = tone == Tone::Fail ? message : "";
    show();
    raise();
    place();
    if (tone == Tone::Fail)
        m_timer.stop();
    else
        m_timer.start(std::max(leastOnShow, perLetter * std::ssize(message)));
}

void Toast::setLastAction(const std::optional<std::string>& action) {
    if (std::exchange(m_lastAction, action) != action && m_offersUndo) hide();
}

void Toast::withdrawNotSaved() {
    if (m_failure.starts_with("Not saved")) hide();
}

void Toast::place() {
    constexpr int aboveFooter = 72;
    m_content->updateGeometry();  // its size was last taken with the old message still in it
    layout()->activate();
    resize(sizeHint());
    move((parentWidget()->width() - width()) / 2, parentWidget()->height() - height() - aboveFooter);
}

}  // namespace ridgepoint::gui
