#include "app/gui/settings/sections.h"
#include "app/gui/widgets/buttons.h"
#include "app/study/data/restore.h"

namespace ridgepoint::gui {
namespace {

// Undo does not reach back over it, so it asks first.
class FreshStartSection : public QWidget {
public:
    explicit FreshStartSection(Session& session) : m_session(session) {
        Button* accept = named("setAside", primaryButton("Set it aside", [this] { begin(); }));
        Button* cancel = named("keepHistory", quietButton("Cancel", [this] { m_offer->hide(); }));
        m_offer = group(column({notice(Tone::Warn, "Your interviews, answers, cards, stories and backups move to a "
                                                   "folder of their own, and are not deleted. Undo cannot bring them "
                                                   "back: Restore from a file can."),
                                row({accept, cancel, spring()})}));
        Button* offer = named("offerAfresh", quietButton("Start afresh…", [this, cancel] {
                                  m_outcome->dismiss();
                                  m_offer->show();
                                  cancel->setFocus();
                              }));
        setLayout(column({card({settingRow("An empty history", "Your lab code and your own content stay.", {offer}),
                                m_offer, m_outcome})}));
        m_offer->hide();
    }

protected:
    void hideEvent(QHideEvent*) override { m_offer->hide(); }

private:
    void begin() {
        std::filesystem::path aside;
        if (!m_session.attempt([&] { aside = startAfresh(m_session.study().setup()); }, m_outcome)) return;
        m_offer->hide();
        m_outcome->say(Tone::Pass, aside.empty()
                                       ? "There was nothing to set aside."
                                       : fmt::format("Started afresh. What you had is in {}.", aside.string()));
        Q_EMIT m_session.studyChanged();
    }

    Session& m_session;
    QWidget* m_offer = nullptr;
    Notice* m_outcome = named("afreshOutcome", new Notice);
};

}  // namespace

QWidget* freshStartSection(Session& session) { return new FreshStartSection(session); }

}  // namespace ridgepoint::gui
