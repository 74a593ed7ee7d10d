#include "app/gui/widgets/scroller.h"

#include <QScrollBar>

namespace ridgepoint::gui {

Scroller::Scroller(int margin, int widest) : m_slot(new Slot) {
    setProperty("role", "bare");
    setWidget(group(column({padded(centred(m_slot, widest), margin, margin), spring()}, 0)));
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::ClickFocus);
    viewport()->setAutoFillBackground(false);
}

void Scroller::fill(const Pieces& pieces, int spacing) { m_slot->fill(column(pieces, spacing)); }

void Scroller::scrollToTop() { verticalScrollBar()->setValue(0); }

QScrollArea* scrollAreaAround(const QWidget& widget) {
    for (QWidget* outer = widget.parentWidget(); outer != nullptr; outer = outer->parentWidget())
        if (auto* area = qobject_cast<QScrollArea*>(outer)) return area;
    return nullptr;
}

}  // namespace ridgepoint::gui
