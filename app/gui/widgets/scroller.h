#pragma once

#include "app/gui/widgets/layout.h"

#include <QScrollArea>

namespace ridgepoint::gui {

// Scrolls a column up and down. The column is centred, and no wider than `widest`.
class Scroller : public QScrollArea {
public:
    explicit Scroller(int margin, int widest = QWIDGETSIZE_MAX);
    // Keeps the place that it is scrolled to.
    void fill(const Pieces& pieces, int spacing);
    void scrollToTop();

private:
    Slot* m_slot;
};

// The nearest that holds it. Null if none does.
[[nodiscard]] QScrollArea* scrollAreaAround(const QWidget& widget);

}  // namespace ridgepoint::gui
