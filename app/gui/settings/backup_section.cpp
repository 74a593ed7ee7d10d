#include "app/gui/pages/choose_file.h"
#include "app/gui/pages/phrases.h"
#include "app/gui/settings/sections.h"
#include "app/gui/store_job.h"
#include "app/gui/widgets/buttons.h"
#include "app/gui/widgets/scroller.h"
#include "app/study/data/json_export.h"
#include "app/study/data/restore.h"

#include <QDir>
#include <QTimer>

#include <algorithm>

namespace ridgepoint::gui {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t fewShown = 3;

std::string_view kindTitle(BackupKind kind) {
    switch (kind) {
    case BackupKind::Daily: return "Daily";
    case BackupKind::Manual: return "Made by you";
    case BackupKind::BeforeUpgrade: return "Before an upgrade";
    }
    return {};
}

void bringIntoView(QWidget& widget) {
    constexpr std::chrono::milliseconds untilLaidOut(40);
    QTimer::singleShot(untilLaidOut, &widget, [&widget] {
        if (QScrollArea* page = scrollAreaAround(widget)) page->ensureWidgetVisible(&widget);
    });
}

class BackupSection : public SettingsSection {
public:
    explicit BackupSection(Session& session) : m_session(session), m_study(session.study()) {
        QBoxLayout* heading = column({paragraph("Backups", Type::Strong), m_last}, space::hair);
        Button* now = named("backUp", plainButton("Back up now", [this] { backUpTo({}); }));
        Button* toFile = named("backUpTo", quietButton("To a file…", [this] { chooseBackupFile(); }));
        Button* fromFile = named("restoreFrom", quietButton("Restore from a file…", [this] { chooseRestoreFile(); }));
        Button* json = named("exportAll", quietButton("Export all as JSON…", [this] { chooseExportFile(); }));
        setLayout(column({card({row({grown(heading), row({toFile, now})}, space::card), m_list, m_offer, m_outcome,
                                rule(), row({fromFile, json, spring()})})}));
        m_offer->hide();
        connect(&m_worker, &Worker::busyChanged, this, [this] { bringIntoView(*m_outcome); });
        // A backup changes nothing in the store, so the window would not notice one that it or another program made.
        m_watch.callOnTimeout([this] {
            if (!std::ranges::equal(keptBackups(m_study.setup()), m_kept, {}, &KeptBackup::file, &KeptBackup::file))
                refresh();
        });
    }

    void refresh() override {
        m_kept = keptBackups(m_study.setup());
        const std::string last =
            m_kept.empty() ? "There is none yet." : "The last was made " + ageOf(m_kept.front()) + ".";
        m_last->present(last + " One is made each day that you study, and verified.");
        const std::size_t shown = m_showsAll ? m_kept.size() : std::min(fewShown, m_kept.size());
        Pieces rows{rule()};
        for (std::size_t index = 0; index < shown; ++index) rows.emplace_back(keptRow(m_kept[index]));
        if (shown < m_kept.size()) rows.emplace_back(row({showAllButton(), spring()}));
        m_list->fill(column(rows, space::tight));
        m_list->setHidden(m_kept.empty());
    }

protected:
    void showEvent(QShowEvent*) override { m_watch.start(std::chrono::seconds(1)); }

    void hideEvent(QHideEvent*) override {
        m_watch.stop();
        m_offer->hide();
    }

private:
    [[nodiscard]] std::string ageOf(const KeptBackup& kept) const {
        return daysAwayText(daysBetween(m_study.studyDay(), kept.day));
    }

    QBoxLayout* keptRow(const KeptBackup& kept) {
        const std::string name = kept.file.filename().string();
        Button* restore = quietButton("Restore…", [this, file = kept.file] { offerToRestore(file); });
        restore->setAccessibleName(qt("Restore " + name));
        return row({withWidth(96, label(shortDate(kept.day))),
                    grown(paragraph(dotted({std::string(kindTitle(kept.kind)), name}), Type::Caption, Tone::Muted)),
                    named("restore:" + name, restore)});
    }

    Button* showAllButton() {
        return named("allBackups", quietButton(fmt::format("Show all {}", m_kept.size()), [this] {
                         m_showsAll = true;
                         refresh();
                     }));
    }

    [[nodiscard]] fs::path suggestedFile(std::string_view extension) const {
        return fs::path(QDir::homePath().toStdString()) /
               fmt::format("ridgepoint-{}{}", isoDate(m_study.studyDay()), extension);
    }

    void chooseBackupFile() {
        chooseFileToWrite(*this, "Back up to a file", suggestedFile(".db"),
                          [this](const fs::path& file) { backUpTo(file); });
    }

    void chooseRestoreFile() {
        chooseFileToRead(*this, "Choose a backup", m_study.setup().home,
                         [this](const fs::path& file) { offerToRestore(file); });
    }

    void chooseExportFile() {
        chooseFileToWrite(*this, "Export all as JSON", suggestedFile(".json"),
                          [this](const fs::path& file) { exportTo(file); });
    }

    void backUpTo(const fs::path& file) {
        runAside("Backing up…", [this, file](const StudySetup& setup) -> Worker::Sequel {
            return [this, made = backUp(setup, file)] {
                m_outcome->say(made.leftOut.empty() ? Tone::Pass : Tone::Warn, savedBackupText(made));
                refresh();
            };
        });
    }

    void exportTo(const fs::path& file) {
        runAside("Exporting…", [this, file](const StudySetup& setup) -> Worker::Sequel {
            return [this, written = exportAllData(setup, file)] {
                m_outcome->say(Tone::Pass, fmt::format("Wrote {}.", written.string()));
            };
        });
    }

    void runAside(std::string_view doing, const StoreWork& work) {
        m_offer->hide();
        m_outcome->say(Tone::Accent, doing);
        m_worker.submit(storeJob(m_session, work, m_outcome));
    }

    // Undo does not reach back over a restore, so the user first sees what the backup holds.
    void offerToRestore(const fs::path& file) {
        m_offer->hide();
        Backup backup;
        if (!m_session.attempt([&] { backup = checkBackup(file); }, m_outcome)) return bringIntoView(*m_outcome);
        Button* accept = named("restore", primaryButton("Restore this backup", [this, file] { restore(file); }));
        Button* cancel = named("keepData", quietButton("Cancel", [this] { m_offer->hide(); }));
        const std::string words = fmt::format("{}, {}. It takes the place of your history and files as they are now, "
                                              "which are set aside and not deleted.",
                                              file.filename().string(), backupText(backup));
        m_offer->fill(column({named("backup", notice(Tone::Warn, words)), row({accept, cancel, spring()})}));
        m_offer->show();
        cancel->setFocus();
        bringIntoView(*cancel);
    }

    // On the window's thread, so that nothing is answered meanwhile.
    void restore(const fs::path& file) {
        std::string said;
        if (!m_session.attempt([&] { said = restorationText(restoreBackup(m_study.setup(), file)); }, m_outcome))
            return;
        m_offer->hide();
        m_outcome->say(Tone::Pass, said);
        Q_EMIT m_session.studyChanged();
    }

    Session& m_session;
    Study& m_study;
    std::vector<KeptBackup> m_kept;
    bool m_showsAll = false;
    Label* m_last = named("lastBackup", paragraph("", Type::Caption, Tone::Muted));
    Slot* m_list = new Slot;
    Slot* m_offer = new Slot;
    Notice* m_outcome = named("dataOutcome", new Notice);
    QTimer m_watch;
    Worker m_worker;
};

}  // namespace

SettingsSection* backupSection(Session& session) { return new BackupSection(session); }

}  // namespace ridgepoint::gui
