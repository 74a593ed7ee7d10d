#include "app/gui/settings/sections.h"
#include "app/gui/widgets/buttons.h"
#include "app/study/data/places.h"
#include "base/text.h"

#include <QApplication>
#include <QClipboard>

namespace ridgepoint::gui {
namespace {

class PlacesSection : public SettingsSection {
public:
    explicit PlacesSection(Session& session) : m_session(session) { setLayout(column({m_card})); }

    void refresh() override {
        const UserPlaces places = userPlaces(m_session.study().setup());
        m_card->fill(
            column({card({place("Your history, cards and stories", places.store), rule(),
                          place("Your lab code", places.labFiles), rule(), place("Your own content", places.ownContent),
                          leftOut(), caption("A backup holds all three. RIDGEPOINT_HOME names another folder.")})}));
    }

private:
    QBoxLayout* place(std::string_view title, const std::filesystem::path& path) {
        Button* copy = quietButton("Copy path", [this, path] {
            QApplication::clipboard()->setText(qt(path.string()));
            Q_EMIT m_session.announced("Copied " + path.string(), Tone::Pass, false);
        });
        copy->setAccessibleName(qt(fmt::format("Copy path: {}", title)));
        return settingRow(title, path.string(), {named("copy:" + path.filename().string(), copy)});
    }

    QWidget* leftOut() {
        std::vector<std::string> lines{"These files are left out. Mend them, then start Ridgepoint again."};
        for (const ContentError& problem : m_session.study().content().problems) lines.emplace_back(problem.what());
        return lines.size() == 1 ? nullptr : named("leftOut", notice(Tone::Warn, joined(lines, "\n")));
    }

    Session& m_session;
    Slot* m_card = new Slot;
};

}  // namespace

SettingsSection* placesSection(Session& session) { return new PlacesSection(session); }

}  // namespace ridgepoint::gui
