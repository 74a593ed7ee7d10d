#include "app/gui/shell/appearance_keys.h"

#include "app/gui/theme/preferences.h"
#include "app/gui/theme/theme.h"
#include "app/gui/theme/zoom.h"
#include "base/percent.h"

#include <QShortcut>

#include <algorithm>

namespace ridgepoint::gui {
namespace {

void switchScheme() {
    const Scheme other = currentScheme() == Scheme::Dark ? Scheme::Light : Scheme::Dark;
    applyScheme(other);
    Preferences chosen = preferences();
    // Switching back to the desktop's scheme goes back to following it.
    chosen.scheme = other == systemScheme() ? std::nullopt : std::optional(other);
    choosePreferences(chosen);
}

void stepTextSize(Session& session, int steps) {
    const auto wanted = std::ranges::find(zoomSteps, textScale()) - zoomSteps.begin() + steps;
    const bool isPossible = wanted >= 0 && wanted < std::ssize(zoomSteps) && zoomFits(zoomSteps.at(wanted));
    if (isPossible) {
        Preferences chosen = preferences();
        chosen.textScale = zoomSteps.at(wanted);
        choosePreferences(chosen);
    }
    const char* limit = steps > 0 ? ", the largest that fits this screen" : ", the smallest";
    Q_EMIT session.announced(fmt::format("Text size {}{}", percentText(textScale()), isPossible ? "" : limit),
                             Tone::Accent, false);
}

}  // namespace

void bindAppearanceKeys(QWidget& window, Session& session, const Session::Work& changed) {
    const auto bind = [&](const char* meaning, const QList<QKeySequence>& keys, const Session::Work& pressed) {
        auto* shortcut = new QShortcut(&window);
        shortcut->setKeys(keys);
        shortcut->setWhatsThis(meaning);
        QObject::connect(shortcut, &QShortcut::activated, &window, [&session, pressed, changed] {
            session.attempt(pressed);
            changed();
        });
    };
    bind("Light or dark", {Qt::CTRL | Qt::Key_T}, switchScheme);
    bind("Larger text", {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}, [&session] { stepTextSize(session, 1); });
    bind("Smaller text", {Qt::CTRL | Qt::Key_Minus}, [&session] { stepTextSize(session, -1); });
}

}  // namespace ridgepoint::gui
