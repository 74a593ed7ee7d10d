#include "app/gui/library/places.h"

#include "app/gui/qt_text.h"
#include "app/gui/theme/tokens.h"

#include <QAbstractTextDocumentLayout>
#include <QScrollArea>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTimer>

namespace ridgepoint::gui {
namespace {

std::optional<int> topOf(const QString& place, const QWidget& content) {
    for (const QWidget* item : content.findChildren<QWidget*>("item:" + place))
        if (item->isVisible()) return item->mapTo(&content, QPoint()).y();
    for (const QTextBrowser* prose : content.findChildren<QTextBrowser*>()) {
        const QTextDocument& document = *prose->document();
        for (QTextBlock block = document.begin(); prose->isVisible() && block.isValid(); block = block.next())
            if (block.blockFormat().headingLevel() > 0 && block.text() == place)
                return prose->mapTo(&content, document.documentLayout()->blockBoundingRect(block).topLeft().toPoint())
                    .y();
    }
    return std::nullopt;
}

}  // namespace

std::string subjectOf(const Route& route) { return route.id.substr(0, route.id.find('#')); }

void scrollToPlace(QWidget& page, const Route& route) {
    const QString place = qt(route.id).section('#', 1);
    auto* area = page.findChild<QScrollArea*>();
    if (place.isEmpty() || area == nullptr) return;
    // Text finds its height over several turns of the event loop, so the place is followed for a moment.
    auto* follower = new QTimer(area);
    QObject::connect(follower, &QTimer::timeout, area, [area, place, follower, turnsLeft = 8]() mutable {
        if (const auto top = topOf(place, *area->widget())) area->verticalScrollBar()->setValue(*top - space::card);
        if (--turnsLeft == 0) follower->deleteLater();
    });
    follower->start(0);
}

}  // namespace ridgepoint::gui
