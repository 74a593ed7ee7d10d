#include "app/gui/settings/sections.h"
#include "app/gui/theme/desktop.h"
#include "app/gui/theme/preferences.h"
#include "app/gui/theme/zoom.h"
#include "app/gui/widgets/buttons.h"
#include "base/percent.h"

namespace ridgepoint::gui {
namespace {

class AppearanceSection : public SettingsSection {
public:
    explicit AppearanceSection(Session& session) : m_session(session) { setLayout(column({m_card})); }

    void refresh() override { m_card->fill(column({card({theme(), rule(), textSize(), rule(), motion()})})); }

private:
    template <class Value>
    Button* option(std::string_view group, std::string_view words, Value Preferences::* part,
                   const std::type_identity_t<Value>& value, bool isChosen) {
        auto* button = new Button(Button::Look::Tab, words, [this, part, value] {
            Preferences chosen = preferences();
            chosen.*part = value;
            m_session.attempt([&] { choosePreferences(chosen); });
            refresh();
        });
        button->setAccessibleName(qt(fmt::format("{}: {}{}", group, words, isChosen ? ", chosen" : "")));
        button->setCurrent(isChosen);
        return named(fmt::format("{}:{}", group, words), button->withIcon(isChosen ? "check" : ""));
    }

    QBoxLayout* theme() {
        const auto offer = [this](std::string_view words, std::optional<Scheme> scheme) {
            return option("Theme", words, &Preferences::scheme, scheme, preferences().scheme == scheme);
        };
        return settingRow("Theme", "Ctrl+T switches it anywhere.",
                          {offer("Desktop's", {}), offer("Light", Scheme::Light), offer("Dark", Scheme::Dark)});
    }

    QBoxLayout* textSize() {
        Pieces sizes;
        for (const double step : zoomSteps)
            if (zoomFits(step))
                sizes.emplace_back(
                    option("Text size", percentText(step), &Preferences::textScale, step, step == textScale()));
        const bool isLimited = sizes.size() < zoomSteps.size();
        return settingRow("Text size",
                          fmt::format("Ctrl+plus and Ctrl+minus.{}", isLimited ? " This screen fits no larger." : ""),
                          sizes);
    }

    QBoxLayout* motion() {
        const auto offer = [this](std::string_view words, std::optional<bool> reduces) {
            return option("Motion", words, &Preferences::reducesMotion, reduces,
                          preferences().reducesMotion == reduces);
        };
        return settingRow("Motion",
                          fmt::format("Reduced motion stills the explainers. Your desktop has it {}.",
                                      desktopReducesMotion() ? "on" : "off"),
                          {offer("Desktop's", {}), offer("Full", false), offer("Reduced", true)});
    }

    Session& m_session;
    Slot* m_card = new Slot;
};

}  // namespace

SettingsSection* appearanceSection(Session& session) { return new AppearanceSection(session); }

}  // namespace ridgepoint::gui
