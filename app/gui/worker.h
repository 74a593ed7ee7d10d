#pragma once

#include <QObject>

#include <functional>
#include <stop_token>
#include <thread>

namespace ridgepoint::gui {

// Runs one job at a time off the window's thread. Of those handed in meanwhile, only the last waits its turn.
class Worker : public QObject {
    Q_OBJECT

public:
    // A job returns what is then to be done with its result, on the window's thread.
    using Sequel = std::function<void()>;
    using Job = std::function<Sequel(const std::stop_token&)>;

    void submit(Job job);
    // Returns at once. Nothing more is heard of the running job or the waiting one.
    void cancel();
    [[nodiscard]] bool isBusy() const;

Q_SIGNALS:
    void busyChanged();
    void failed(const std::string& reason);

private:
    void startWaitingJob();
    void finish(const Sequel& sequel);

    Job m_waiting;
    std::jthread m_thread;
};

}  // namespace ridgepoint::gui
