#pragma once

#include "app/gui/route.h"
#include "app/gui/theme/tokens.h"

#include <QCommandLineParser>
#include <QSize>

namespace ridgepoint::gui {

struct LaunchOptions {
    std::optional<Route> route;
    std::optional<Scheme> scheme;
    QSize size;
    QString screenshot;
    QStringList presses;
};

void declareOptions(QCommandLineParser& parser);
// Throws an error that names the option at fault.
[[nodiscard]] LaunchOptions readOptions(const QCommandLineParser& parser);

}  // namespace ridgepoint::gui
