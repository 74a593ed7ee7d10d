#include "app/gui/cards/card_text.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QTextDocument>
#include <QtMath>

namespace ridgepoint::gui {
namespace {

// A plain label would cut off a word that is wider than itself, such as a mangled name or an address.
class CardText : public Label {
public:
    CardText(const std::string& words, Type type) : Label(words, type, Tone::Text) {
        setWordWrap(true);
        m_document.setDefaultFont(typeface(type));
        m_document.setDocumentMargin(0);
        QTextOption option = m_document.defaultTextOption();
        option.setTabStopDistance(4 * QFontMetricsF(typeface(type)).horizontalAdvance(' '));
        m_document.setDefaultTextOption(option);
        m_document.setPlainText(text());
    }

    [[nodiscard]] int heightForWidth(int width) const override {
        m_document.setTextWidth(width);
        return qCeil(m_document.size().height());
    }
    [[nodiscard]] QSize minimumSizeHint() const override { return {controlHeight, fontMetrics().height()}; }
    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        QAbstractTextDocumentLayout::PaintContext context;
        context.palette.setColor(QPalette::Text, color(Tone::Text));
        m_document.setTextWidth(width());
        m_document.documentLayout()->draw(&painter, context);
    }

private:
    mutable QTextDocument m_document;
};

}  // namespace

Label* cardText(const std::string& text, Type type) {
    const bool isCode = text.find("\n  ") != std::string::npos || text.find("\n\t") != std::string::npos;
    return new CardText(text, isCode ? Type::Code : type);
}

QBoxLayout* faceView(const cards::Face& face) {
    return column({cardText(face.front, Type::Strong), rule(), cardText(face.back, Type::Body)}, space::apart);
}

std::string cardStateText(Study& study, const OwnCard& card) {
    if (card.isSuspended()) return "Suspended";
    const Day today = study.studyDay();
    const std::optional<Day> due = card.dueDay(study.progress(), today);
    if (!due) return "New";
    return *due <= today ? "Due" : "Due " + daysAwayText(daysBetween(today, *due));
}

}  // namespace ridgepoint::gui
