#include "app/gui/shell/launch.h"

#include "app/gui/shell/daily_backups.h"
#include "app/gui/shell/launch_options.h"
#include "app/gui/shell/main_window.h"
#include "app/gui/theme/theme.h"
#include "base/file_size_limit.h"
#include "base/folders.h"

#include <QApplication>
#include <QThread>

#include <malloc.h>

#include <clocale>
#include <cstdlib>
#include <future>

namespace ridgepoint::gui {
namespace {

// Qt would abort where it finds no display.
void choosePlatform(const LaunchOptions& options) {
    if (environmentValue("QT_QPA_PLATFORM")) return;
    if (!options.screenshot.isEmpty())
        qputenv("QT_QPA_PLATFORM", "offscreen");
    else if (!environmentValue("DISPLAY") && !environmentValue("WAYLAND_DISPLAY"))
        throw missing("There is no display to open the window on. \"ridgepoint today\" works in a terminal.");
}

void settle(const MainWindow& window) {
    // Text finds its height, and the layouts around it theirs, over several turns of the event loop.
    for (int quietTurns = 0; quietTurns < 10; quietTurns = window.isBusy() ? 0 : quietTurns + 1) {
        QApplication::processEvents();
        QThread::msleep(2);
    }
}

void press(const MainWindow& window, const QString& words) {
    for (QAbstractButton* button : window.findChildren<QAbstractButton*>())
        if (button->isVisible() && button->text() == words) return button->click();
    throw badInput("The page has no button \"{}\".", words.toStdString());
}

void takeScreenshot(MainWindow& window, const LaunchOptions& options) {
    settle(window);
    for (const QString& words : options.presses) {
        press(window, words);
        settle(window);
    }
    if (!window.grab().save(options.screenshot, "PNG"))
        throw badInput("Cannot write {}. Name a file in a folder that you can write to.",
                       options.screenshot.toStdString());
    if (const std::optional<Error>& failure = window.failure()) throw Error(*failure);
}

// Qt aborts where it cannot reach the display, as with a DISPLAY left over in tmux.
void exitIfNoDisplay(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    if (type != QtFatalMsg) return fmt::print(stderr, "{}\n", message.toStdString());
    fmt::print(stderr, "Cannot open the window on this display. Check DISPLAY, or run \"ridgepoint today\".\n");
    std::_Exit(3);
}

int runUntilClosed(MainWindow& window) {
    DailyBackups backups(window.session());
    const int status = QApplication::exec();
    QApplication::processEvents();  // the window leaves the screen before the wait
    try {
        backups.leave();
    } catch (const Error& failure) {
        fmt::print(stderr, "The backup on leaving failed. {}\n", failure.what());
    }
    return status;
}

int run(int argc, char** argv) {
    QStringList arguments;
    for (int index = 0; index < argc; ++index) arguments.append(QString::fromUtf8(argv[index]));
    QCommandLineParser parser;
    declareOptions(parser);
    if (!parser.parse(arguments)) throw badInput("{} See --help.", parser.errorText().toStdString());
    if (parser.isSet("version")) {
        fmt::print("ridgepoint-gui {}\n", RIDGEPOINT_VERSION);
        return 0;
    }
    int withoutOptions = 1;
    if (parser.isSet("help")) {
        const QCoreApplication application(withoutOptions, argv);
        fmt::print("{}", parser.helpText().toStdString());
        return 0;
    }
    const LaunchOptions options = readOptions(parser);
    choosePlatform(options);

    std::setlocale(LC_ALL, "");  // as Qt is about to, but before there is another thread
#ifdef __GLIBC__
    // A reading thread's heap would otherwise grow by a system call for each page. Untouched pages cost nothing.
    mallopt(M_TOP_PAD, 16 << 20);
#endif
    Study study(StudySetup::fromEnvironment());
    auto reading = std::async(std::launch::async, &Study::readAhead, &study);

    const QtMessageHandler usualHandler = qInstallMessageHandler(exitIfNoDisplay);
    QGuiApplication::setDesktopFileName("ridgepoint");
    const QApplication application(withoutOptions, argv);
    qInstallMessageHandler(usualHandler);
    MainWindow window(study);
    if (options.scheme) applyScheme(*options.scheme);
    if (options.size.isValid()) window.resize(options.size);
    // Only a slow start, such as the first after an update, shows the frame before its page.
    if (reading.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready) window.show();
    while (reading.wait_for(std::chrono::milliseconds(1)) != std::future_status::ready)
        QApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
    if (options.screenshot.isEmpty())
        window.resume(options.route);
    else
        window.open(options.route.value_or(Route{}));
    window.show();
    if (options.screenshot.isEmpty()) return runUntilClosed(window);
    takeScreenshot(window, options);
    return 0;
}

}  // namespace

int launch(int argc, char** argv) {
    surviveFileSizeLimit();
    try {
        return run(argc, argv);
    } catch (const Error& failure) {
        fmt::print(stderr, "{}\n", failure.what());
        return failure.kind() == ErrorKind::BadInput ? 2 : 3;
    }
}

}  // namespace ridgepoint::gui
