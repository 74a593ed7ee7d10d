#include "app/gui/theme/icons.h"

#include "app/gui/qt_text.h"

#include <QFile>
#include <QPixmapCache>
#include <QSvgRenderer>
#include <QXmlStreamReader>

namespace ridgepoint::gui {
namespace {

QImage rendered(QSvgRenderer& renderer, QSizeF size, qreal pixelRatio) {
    QImage image((size * pixelRatio).toSize(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    renderer.render(&painter);
    painter.end();
    image.setDevicePixelRatio(pixelRatio);
    return image;
}

// Qt would read what an embedded picture or a style sheet points to. It is parsed, as a search of its bytes would
// miss them in UTF-16 or under gzip.
bool isSelfContained(const QByteArray& svg) {
    QXmlStreamReader reader(svg);
    reader.setNamespaceProcessing(false);
    while (!reader.atEnd()) {
        reader.readNext();
        if (reader.isProcessingInstruction() || !reader.entityDeclarations().isEmpty()) return false;
        if (reader.isStartElement() && reader.qualifiedName().endsWith(u"image", Qt::CaseInsensitive)) return false;
    }
    return !reader.hasError();
}

}  // namespace

void paintIcon(QPainter& painter, IconName name, const QRectF& box, Tone tone) {
    const qreal pixelRatio = painter.device()->devicePixelRatioF();
    const QString key = QString("%1 %2 %3 %4").arg(qt(name), color(tone).name()).arg(box.width()).arg(pixelRatio);
    QPixmap icon;
    if (!QPixmapCache::find(key, &icon)) {
        QFile file(":/theme/icons/" + qt(name) + ".svg");
        if (!file.open(QIODevice::ReadOnly)) return;
        QSvgRenderer renderer(file.readAll().replace("currentColor", color(tone).name().toLatin1()));
        icon = QPixmap::fromImage(rendered(renderer, box.size(), pixelRatio));
        QPixmapCache::insert(key, icon);
    }
    painter.drawPixmap(box.topLeft().toPoint(), icon);
}

QImage tintedPicture(QByteArray svg, int widest, qreal pixelRatio) {
    constexpr int tallest = 2000;
    const QByteArray drawnAccent = color(Tone::Accent, Scheme::Light).name().toLatin1();
    const QByteArray accent = color(Tone::Accent).name().toLatin1();
    svg.replace(drawnAccent, accent).replace(drawnAccent.toUpper(), accent);
    svg.replace("currentColor", color(Tone::Text).name().toLatin1());
    if (!isSelfContained(svg)) return {};

    QSvgRenderer renderer(svg);
    if (!renderer.isValid() || renderer.defaultSize().isEmpty()) return {};
    const QSizeF natural = renderer.defaultSize();
    const QSizeF room = natural.boundedTo(QSizeF(widest, tallest));
    return rendered(renderer, natural.scaled(room, Qt::KeepAspectRatio), pixelRatio);
}

}  // namespace ridgepoint::gui
