#pragma once

#include "app/gui/session.h"
#include "app/gui/worker.h"

#include <QTimer>

namespace ridgepoint::gui {

// Makes the backups that fall due while the window is open, off its thread, and the one on leaving.
class DailyBackups {
public:
    struct Pace {
        std::chrono::milliseconds first;  // long enough to stay off the start
        std::chrono::milliseconds between;
    };
    static constexpr Pace usualPace{std::chrono::seconds(5), std::chrono::minutes(5)};

    explicit DailyBackups(Session& session, Pace pace = usualPace);
    // Once the window has closed. It waits for the backup, and throws if that fails.
    void leave();

private:
    void backUpMeanwhile();
    void tellOf(const std::string& failure);

    Session& m_session;
    QTimer m_timer;
    bool m_hasCaughtUp = false;
    bool m_hasToldOfFailure = false;
    std::optional<Worker> m_worker{std::in_place};  // until leave()
};

}  // namespace ridgepoint::gui
