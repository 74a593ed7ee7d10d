#include "app/gui/shell/daily_backups.h"

#include "app/gui/store_job.h"
#include "app/study/data/backups.h"

namespace ridgepoint::gui {

DailyBackups::DailyBackups(Session& session, Pace pace) : m_session(session) {
    m_timer.callOnTimeout([this, pace] {
        m_timer.setInterval(pace.between);
        backUpMeanwhile();
    });
    m_timer.start(pace.first);
}

void DailyBackups::leave() {
    m_timer.stop();
    m_worker.reset();  // waits for one that is under way
    backUpIfDue(m_session.study().setup(), BackupOccasion::Leaving);
}

void DailyBackups::backUpMeanwhile() {
    // Nobody sees the one on leaving fail, and a full disk keeps no note of it, so the next window tries it again.
    const BackupOccasion occasion = m_hasCaughtUp ? BackupOccasion::Working : BackupOccasion::Leaving;
    m_worker->submit(storeJob(m_session, [this, occasion](const StudySetup& setup) -> Worker::Sequel {
        try {
            backUpIfDue(setup, occasion);
            return [this] {
                m_hasCaughtUp = true;
                m_hasToldOfFailure = false;
            };
        } catch (const DamagedStore&) {
            throw;  // the window then offers a backup
        } catch (const Error& failure) {
            return [this, reason = std::string(failure.what())] { tellOf(reason); };
        }
    }));
}

void DailyBackups::tellOf(const std::string& failure) {
    if (!std::exchange(m_hasToldOfFailure, true))
        Q_EMIT m_session.announced("The daily backup failed. " + failure, Tone::Warn, false);
}

}  // namespace ridgepoint::gui
