#pragma once

#include "app/gui/widgets/buttons.h"

#include <QTimer>

#include <optional>

namespace ridgepoint::gui {

// A short message at the foot of `parent`. It goes by itself, unless it tells of a failure.
class Toast : public QFrame {
public:
    Toast(QWidget* parent, Handler undo);
    void say(const std::string& message, Tone tone, bool undoable);
    // An offer to undo goes once Undo would take back something else.
    void setLastAction(const std::optional<std::string>& action);
    // For when a later try has worked.
    void withdrawNotSaved();
    [[nodiscard]] bool tellsOfFailure() const { return !isHidden() && !m_failure.empty(); }
    void place();

private:
    Handler m_undo;
    Slot* m_content = new Slot;
    QTimer m_timer;
    std::optional<std::string> m_lastAction;
    std::string m_failure;  // the message, if it tells of one
    bool m_offersUndo = false;
};

}  // namespace ridgepoint::gui
