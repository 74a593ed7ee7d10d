#include "app/gui/worker.h"

#include <utility>

namespace ridgepoint::gui {

void Worker::submit(Job job) {
    m_waiting = std::move(job);
    if (!m_thread.joinable()) startWaitingJob();
    Q_EMIT busyChanged();
}

void Worker::cancel() {
    m_waiting = nullptr;
    m_thread.request_stop();
    Q_EMIT busyChanged();
}

bool Worker::isBusy() const {
    return m_waiting || (m_thread.joinable() && !m_thread.get_stop_token().stop_requested());
}

void Worker::startWaitingJob() {
    m_thread = std::jthread([this, job = std::exchange(m_waiting, nullptr)](const std::stop_token& stop) {
        Sequel sequel;
        try {
            sequel = job(stop);
        } catch (const std::exception& failure) {
            sequel = [this, reason = std::string(failure.what())] { Q_EMIT failed(reason); };
        }
        QMetaObject::invokeMethod(this, [this, sequel] { finish(sequel); }, Qt::QueuedConnection);
    });
}

void Worker::finish(const Sequel& sequel) {
    const bool wasCancelled = m_thread.get_stop_token().stop_requested();
    m_thread.join();
    if (m_waiting) startWaitingJob();
    if (!wasCancelled) sequel();
    Q_EMIT busyChanged();
}

}  // namespace ridgepoint::gui
