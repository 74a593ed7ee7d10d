#include "app/gui/settings/settings_page.h"

#include "app/gui/pages/page_header.h"
#include "app/gui/settings/sections.h"

namespace ridgepoint::gui {
namespace {

class SettingsPage : public Page {
public:
    explicit SettingsPage(Session& session)
        : Page(session), m_appearance(appearanceSection(session)), m_backend(backendSection(session)),
          m_backups(backupSection(session)), m_places(placesSection(session)), m_checks(checksSection(session)) {
        auto* scroller = new Scroller(space::page, listWidth);
        scroller->fill({pageHeader("Settings", ""), section("Appearance", m_appearance), section("GPU", m_backend),
                        section("Your data", column({m_backups, m_places, freshStartSection(session)}, space::apart)),
                        section("Upkeep", m_checks)},
                       space::section);
        setLayout(column({scroller}));
        setFocusProxy(scroller);
    }

    void open(const Route&) override { refresh(); }

    void refresh() override {
        for (SettingsSection* part : {m_appearance, m_backend, m_backups, m_places, m_checks}) part->refresh();
    }

private:
    SettingsSection* m_appearance;
    SettingsSection* m_backend;
    SettingsSection* m_backups;
    SettingsSection* m_places;
    SettingsSection* m_checks;
};

}  // namespace

Page* makeSettingsPage(Session& session) { return new SettingsPage(session); }

}  // namespace ridgepoint::gui
