// Qt's public way to scale everything, QT_SCALE_FACTOR, works only at start-up. This file alone uses its private one.

#include "app/gui/theme/zoom.h"

#include <QApplication>
#include <QScreen>
#include <QWidget>
#include <QWindow>
#include <private/qhighdpiscaling_p.h>
#include <qpa/qplatformwindow.h>
#include <qpa/qwindowsysteminterface.h>

namespace ridgepoint::gui {
namespace {

double zoomInUse = 1;

void setQtFactor(double zoom) {
    const double given = qEnvironmentVariable("QT_SCALE_FACTOR").toDouble();
    // Qt warns that open windows will not follow. They are made to, below.
    const QtMessageHandler usual = qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    QHighDpiScaling::setGlobalFactor((given > 0 ? given : 1) * zoom);
    qInstallMessageHandler(usual);
}

// It keeps its place and size on the screen, unless it must grow to hold its content.
void follow(QWidget& window) {
    QWindow* handle = window.windowHandle();
    if (!window.isVisible() || handle == nullptr || handle->handle() == nullptr) return;
    QWindowSystemInterface::handleGeometryChange<QWindowSystemInterface::SynchronousDelivery>(
        handle, handle->handle()->geometry());
    handle->handle()->propagateSizeHints();
    const QSize needed = handle->size().expandedTo(window.minimumSize());
    if (needed != handle->size()) handle->resize(needed);
    window.update();
}

}  // namespace

double currentZoom() { return zoomInUse; }

bool zoomFits(double zoom) {
    const QWidget* window = QApplication::activeWindow();
    QSizeF room = (window != nullptr ? window->screen() : QApplication::primaryScreen())->availableSize();
    if (window != nullptr) room = room.expandedTo(window->size());
    room *= zoomInUse / zoom;
    return zoom <= 1 || (room.width() >= smallestWindow.width() && room.height() >= smallestWindow.height());
}

void zoomTo(double zoom) {
    double fitting = 1;
    for (const double step : zoomSteps)
        if (step <= zoom && zoomFits(step)) fitting = step;
    if (fitting == zoomInUse) return;
    zoomInUse = fitting;
    setQtFactor(zoomInUse);
    for (QWidget* window : QApplication::topLevelWidgets()) follow(*window);
}

}  // namespace ridgepoint::gui
