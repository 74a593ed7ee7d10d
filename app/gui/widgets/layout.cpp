#include "app/gui/widgets/layout.h"

#include <QApplication>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace ridgepoint::gui {
namespace {

QBoxLayout* box(QBoxLayout::Direction direction, const Pieces& pieces, int spacing) {
    auto* layout = new QBoxLayout(direction);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (const Piece& piece : pieces) {
        if (piece.widget != nullptr) {
            layout->addWidget(piece.widget, piece.stretch, piece.alignment);
        } else if (piece.layout != nullptr) {
            layout->addLayout(piece.layout, piece.stretch);
            layout->setAlignment(piece.layout, piece.alignment);
        } else if (piece.stretch > 0) {
            layout->addStretch(piece.stretch);
        } else if (piece.spacing > 0) {
            layout->addSpacing(piece.spacing);
        }
    }
    return layout;
}

template <class Widget>
Widget* namesake(const QWidget& original, const QWidget& within) {
    return original.objectName().isEmpty() ? nullptr : within.findChild<Widget*>(original.objectName());
}

void carryOverTyping(const QWidget& from, const QWidget& to) {
    for (const QLineEdit* typed : from.findChildren<QLineEdit*>()) {
        auto* field = typed->isModified() ? namesake<QLineEdit>(*typed, to) : nullptr;
        if (field == nullptr || field->property("subject") != typed->property("subject")) continue;
        field->setText(typed->text());
        field->setCursorPosition(typed->cursorPosition());
        field->setModified(true);
    }
    // A page fills these itself, but does not know where the user was writing.
    for (const QPlainTextEdit* typed : from.findChildren<QPlainTextEdit*>()) {
        auto* box = namesake<QPlainTextEdit>(*typed, to);
        if (box == nullptr || box->toPlainText() != typed->toPlainText()) continue;
        QTextCursor cursor = box->textCursor();
        cursor.setPosition(typed->textCursor().anchor());
        cursor.setPosition(typed->textCursor().position(), QTextCursor::KeepAnchor);
        box->setTextCursor(cursor);
    }
}

void carryOverFocus(const QWidget& from, const QWidget& to) {
    const QWidget* focused = from.window()->focusWidget();
    if (focused == nullptr || !from.isAncestorOf(focused)) return;
    // Left to Qt, the focus would move to some button, which would then take the next Enter.
    QWidget* heir = namesake<QWidget>(*focused, to);
    (heir != nullptr ? heir : to.parentWidget())->setFocus();
}

// Qt puts new widgets at the end of the window's tab order.
void mendTabOrder(QWidget& start, const QWidget& content) {
    QWidget* previous = &start;
    for (QWidget* widget : content.findChildren<QWidget*>()) {
        if (widget->focusPolicy() == Qt::NoFocus || widget->focusProxy() != nullptr ||
            widget->window() != start.window())
            continue;
        QWidget::setTabOrder(std::exchange(previous, widget), widget);
    }
}

}  // namespace

Piece grown(Piece piece) {
    piece.stretch = 1;
    return piece;
}

Piece atTop(Piece piece) {
    piece.alignment = Qt::AlignTop;
    return piece;
}

Piece spring() { return grown({}); }

Piece gap(int pixels) {
    Piece piece;
    piece.spacing = pixels;
    return piece;
}

QBoxLayout* row(const Pieces& pieces, int spacing) { return box(QBoxLayout::LeftToRight, pieces, spacing); }

QBoxLayout* column(const Pieces& pieces, int spacing) { return box(QBoxLayout::TopToBottom, pieces, spacing); }

QBoxLayout* padded(QBoxLayout* layout, int horizontal, int vertical) {
    layout->setContentsMargins(horizontal, vertical, horizontal, vertical);
    return layout;
}

QBoxLayout* centred(QWidget* content, int widest) {
    content->setMaximumWidth(widest);
    QBoxLayout* layout = row({grown(content)}, 0);
    layout->insertStretch(0);
    layout->addStretch();
    return layout;
}

QFrame* frame(const char* role, QLayout* content) {
    auto* made = new QFrame;
    made->setProperty("role", role);
    if (content != nullptr) made->setLayout(content);
    return made;
}

QFrame* group(QLayout* content) { return frame("bare", content); }

QFrame* card(const Pieces& pieces, int spacing) {
    return frame("card", padded(column(pieces, spacing), space::card, space::card));
}

QFrame* listCard(const Pieces& rows) { return frame("card", padded(column(rows, 0), space::tight, space::tight)); }

QFrame* rule() {
    QFrame* line = frame("rule", nullptr);
    line->setFixedHeight(1);
    return line;
}

Slot::Slot() {
    setLayout(column({}));
    setFocusPolicy(Qt::ClickFocus);  // which gives it a place in the tab order, for its content to follow
}

void Slot::fill(QLayout* content) {
    QWidget* old = std::exchange(m_content, group(content));
    layout()->addWidget(m_content);
    m_content->show();
    mendTabOrder(*this, *m_content);
    if (old == nullptr) return;
    carryOverTyping(*old, *m_content);
    carryOverFocus(*old, *m_content);
    old->hide();
    layout()->removeWidget(old);
    old->deleteLater();  // one of its buttons may be running this
}

void Slot::clear() { fill(column({})); }

}  // namespace ridgepoint::gui
