#include "app/gui/theme/preferences.h"

#include "app/gui/theme/desktop.h"
#include "app/gui/theme/theme.h"
#include "app/gui/theme/zoom.h"
#include "base/not_saved.h"

#include <QSettings>

namespace ridgepoint::gui {
namespace {

Preferences inUse;
QString rememberedIn;

}  // namespace

void loadPreferences(const QString& file) {
    rememberedIn = file;
    const QSettings settings(file, QSettings::IniFormat);
    inUse = {.textScale = settings.value("textScale", 1).toDouble()};
    if (settings.contains("theme")) inUse.scheme = settings.value("theme") == "dark" ? Scheme::Dark : Scheme::Light;
    if (settings.contains("reducesMotion")) inUse.reducesMotion = settings.value("reducesMotion").toBool();
    applyScheme(inUse.scheme.value_or(systemScheme()));
    zoomTo(inUse.textScale);
}

const Preferences& preferences() { return inUse; }

void choosePreferences(const Preferences& chosen) {
    const Scheme scheme = chosen.scheme.value_or(systemScheme());
    // Left alone unless it is what changed, as --theme may have set another for this run.
    const bool isThemeChoice = chosen.scheme != inUse.scheme;
    inUse = chosen;
    if (isThemeChoice && scheme != currentScheme()) applyScheme(scheme);
    zoomTo(chosen.textScale);

    QSettings settings(rememberedIn, QSettings::IniFormat);
    settings.remove("theme");
    settings.remove("reducesMotion");
    if (chosen.scheme) settings.setValue("theme", scheme == Scheme::Dark ? "dark" : "light");
    if (chosen.reducesMotion) settings.setValue("reducesMotion", *chosen.reducesMotion);
    settings.setValue("textScale", chosen.textScale);
    settings.sync();
    if (settings.status() == QSettings::AccessError)
        throw NotSaved(rememberedIn.toStdString(), "the choice lasts only until the window closes");
}

bool reducesMotion() { return inUse.reducesMotion ? *inUse.reducesMotion : desktopReducesMotion(); }

double textScale() { return currentZoom(); }

}  // namespace ridgepoint::gui
