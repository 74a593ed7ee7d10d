#include "app/gui/shell/recovery_card.h"

#include "app/gui/pages/choose_file.h"
#include "app/gui/pages/phrases.h"
#include "app/gui/widgets/buttons.h"
#include "app/study/data/restore.h"

namespace ridgepoint::gui {
namespace {

class RecoveryCard : public QWidget {
public:
    RecoveryCard(Session& session, std::string_view damage, Session::Work recovered)
        : m_session(session), m_setup(session.study().setup()), m_recovered(std::move(recovered)) {
        QBoxLayout* heading =
            row({emblem("warning", Tone::Warn), grown(paragraph("Your history cannot be read", Type::Section))},
                space::card);
        setLayout(column({card({heading, named("damage", paragraph(damage)), m_offer, m_problem,
                                caption("Nothing is deleted: whichever you choose, the damaged store is set aside, "
                                        "and your lab code and own content stay.")},
                               space::card)}));
        offer(newestGoodBackup(m_setup), "The newest good backup");
    }

private:
    void offer(const std::optional<Backup>& backup, std::string_view title) {
        Button* afresh = named("startAfresh", quietButton("Start afresh", [this] { beginAnew(); }));
        const auto choose = [this] { chooseAnother(); };
        if (!backup)
            return m_offer->fill(
                column({paragraph("There is no good backup in your folder.", Type::Strong),
                        row({named("chooseBackup", primaryButton("Choose a backup file…", choose)), spring(), afresh})},
                       space::card));
        QBoxLayout* words =
            column({paragraph(capitalised(backupText(*backup)) + ".", Type::Strong), caption(backup->file.string())},
                   space::hair);
        Button* accept = primaryButton("Restore this backup", [this, file = backup->file] { restore(file); });
        m_offer->fill(
            column({named("backup", group(captioned(title, words))),
                    row({named("restore", accept), named("chooseBackup", quietButton("Choose another file…", choose)),
                         spring(), afresh})},
                   space::card));
    }

    void chooseAnother() {
        chooseFileToRead(*this, "Choose a backup", m_setup.home, [this](const std::filesystem::path& file) {
            m_session.attempt([&] { offer(checkBackup(file), "The file that you chose"); }, m_problem);
        });
    }

    void restore(const std::filesystem::path& file) {
        recover([&] { return restorationText(restoreBackup(m_setup, file)); });
    }

    void beginAnew() {
        recover([this] {
            const std::filesystem::path aside = startAfresh(m_setup);
            return aside.empty() ? std::string("Started afresh.")
                                 : fmt::format("Started afresh. The old store is in {}.", aside.string());
        });
    }

    void recover(const std::function<std::string()>& mend) {
        std::string said;
        if (!m_session.attempt([&] { said = mend(); }, m_problem)) return;
        m_recovered();
        Q_EMIT m_session.announced(said, Tone::Pass, false);
    }

    Session& m_session;
    const StudySetup& m_setup;
    Session::Work m_recovered;
    Slot* m_offer = new Slot;
    Notice* m_problem = named("problem", new Notice);
};

}  // namespace

QWidget* recoveryCard(Session& session, std::string_view damage, const Session::Work& recovered) {
    return named("recovery", new RecoveryCard(session, damage, recovered));
}

}  // namespace ridgepoint::gui
