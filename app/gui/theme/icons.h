#pragma once

#include "app/gui/theme/tokens.h"

#include <QImage>
#include <QPainter>

namespace ridgepoint::gui {

// The name of a file in theme/icons, without its ending. Empty for none.
using IconName = std::string_view;

void paintIcon(QPainter& painter, IconName name, const QRectF& box, Tone tone);

// A content picture in the current scheme, at most `widest` wide. Null if it cannot be read, or names another file.
[[nodiscard]] QImage tintedPicture(QByteArray svg, int widest, qreal pixelRatio);

}  // namespace ridgepoint::gui
