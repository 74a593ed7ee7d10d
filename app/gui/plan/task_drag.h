#pragma once

#include "app/study/plan/today.h"

#include <QAbstractButton>
#include <QBasicTimer>
#include <QPointer>

#include <functional>

namespace ridgepoint::gui {

// Dragging a task within one page, and the chip that follows the pointer. QDrag would run a loop of its own, and
// offer the task to other programs.
class TaskDrag : public QWidget {
public:
    // Places are on the screen.
    struct Listener {
        std::function<void(QPoint)> hovered;  // also while the pointer rests
        std::function<void()> ended;
        std::function<void(const Task&, QPoint)> dropped;  // after `ended`
    };
    using Finder = std::function<std::optional<Task>(QPoint within)>;

    TaskDrag(QWidget& page, Listener listener);
    // A drag from `source` takes what `find` gives for the place of the press. A click stays a click.
    void offer(QAbstractButton& source, Finder find);
    void cancel();

protected:
    void paintEvent(QPaintEvent* event) override;
    void timerEvent(QTimerEvent* event) override;

private:
    class Grip;

    [[nodiscard]] bool follow(QPoint pointer);
    void release(QPoint pointer);

    Listener m_listener;
    std::optional<Task> m_task;
    QPointer<QAbstractButton> m_source;
    QPoint m_pressedAt;
    QPoint m_pointer;
    QBasicTimer m_timer;
};

}  // namespace ridgepoint::gui
