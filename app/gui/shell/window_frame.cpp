#include "app/gui/shell/window_frame.h"

#include "app/gui/theme/icons.h"
#include "app/gui/theme/paint.h"
#include "app/gui/theme/zoom.h"

#include <QIcon>
#include <QScreen>

namespace ridgepoint::gui {
namespace {

constexpr QSize usualSize(1280, 800);

QPixmap logo() {
    QPixmap picture(128, 128);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paintBox(painter, picture.rect(), 28, Tone::Accent);
    paintIcon(painter, "logo", picture.rect().adjusted(16, 12, -16, -20), Tone::OnAccent);
    return picture;
}

}  // namespace

void setUpFrame(QWidget& window, const QSettings& settings) {
    window.setWindowTitle("Ridgepoint");
    window.setWindowIcon(logo());
    window.setMinimumSize(smallestWindow);
    if (!window.restoreGeometry(settings.value("geometry").toByteArray()))
        window.resize(usualSize.boundedTo(window.screen()->availableSize()));
    // From a larger monitor that has been unplugged, Qt brings back only a part of it.
    const QRect room = window.screen()->availableGeometry();
    if (!window.screen()->virtualGeometry().contains(window.geometry()))
        window.setGeometry({room.topLeft(), window.size().boundedTo(room.size())});
}

void rememberFrame(const QWidget& window, QSettings& settings) {
    if (const QByteArray now = window.saveGeometry(); settings.value("geometry") != now)
        settings.setValue("geometry", now);
}

}  // namespace ridgepoint::gui
