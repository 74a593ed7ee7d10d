#include "app/gui/shell/launch_options.h"

namespace ridgepoint::gui {
namespace {

QSize parseSize(const QString& text) {
    const QSize size(text.section('x', 0, 0).toInt(), text.section('x', 1).toInt());
    if (size.isEmpty() || size.width() > 8000 || size.height() > 8000)
        throw badInput("Cannot use the size \"{}\". Give one such as 1280x720, up to 8000 a side.", text.toStdString());
    return size;
}

}  // namespace

void declareOptions(QCommandLineParser& parser) {
    parser.setApplicationDescription("Ridgepoint's window.");
    parser.addOptions({
        {{"h", "help"}, "Show this help."},
        {"version", "Show the version."},
        {"page", "Start on today, plan, drill, labs, readiness, library or another page, not where you left off.",
         "NAME"},
        {"open", "What that page shows: the id of a lab, drill, question, topic or resource.", "ID"},
        {"theme", "light or dark, for this run.", "THEME"},
        {"size", "The window's size, such as 1280x720.", "WxH"},
        {"screenshot", "Draw the page into a PNG file and exit. Needs no display.", "FILE"},
        {"press", "Before the screenshot, press the button with these words. May be repeated.", "WORDS"},
    });
}

LaunchOptions readOptions(const QCommandLineParser& parser) {
    if (!parser.positionalArguments().isEmpty())
        throw badInput("Unexpected \"{}\". See --help.", parser.positionalArguments().front().toStdString());
    LaunchOptions options{.screenshot = parser.value("screenshot"), .presses = parser.values("press")};
    if (parser.isSet("page"))
        options.route = {viewNamed(parser.value("page").toStdString()), parser.value("open").toStdString()};
    if (parser.isSet("screenshot") && options.screenshot.isEmpty()) throw badInput("--screenshot needs a file's name.");
    if (parser.isSet("screenshot")) options.size = {1280, 720};
    if (parser.isSet("size")) options.size = parseSize(parser.value("size"));
    if (!parser.isSet("theme")) return options;
    const QString theme = parser.value("theme");
    if (theme != "light" && theme != "dark")
        throw badInput("The theme is light or dark, not \"{}\".", theme.toStdString());
    options.scheme = theme == "dark" ? Scheme::Dark : Scheme::Light;
    return options;
}

}  // namespace ridgepoint::gui
