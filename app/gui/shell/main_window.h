#pragma once

#include "app/gui/shell/drafts.h"

#include <QSettings>
#include <QTimer>

namespace ridgepoint::gui {

class PageStack;
class Sidebar;
class Toast;

// The sidebar and one page at a time, with the way back and Undo.
class MainWindow : public QWidget {
public:
    explicit MainWindow(Study& study, Ticker ticker = steadySeconds);
    ~MainWindow() override;

    // Opens `asked`, or else where the user left off, and from then on remembers the place and the work in hand.
    void resume(const std::optional<Route>& asked);
    void open(const Route& route);
    [[nodiscard]] Session& session() { return m_session; }
    // Why the page could not be shown; empty while it is.
    [[nodiscard]] const std::optional<Error>& failure() const;
    // True while a page waits for work on another thread.
    [[nodiscard]] bool isBusy() const;

protected:
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void layOut();
    bool present(const Route& route);
    void goBack();
    void undoLastAction();
    void announce(const std::string& message, Tone tone, bool undoable);
    void tellOfContentLeftOut();
    // False if there is typing that could not be kept.
    bool remember(Drafts::Saving saving);
    void rememberAndWarn();

    Session m_session;
    QSettings m_settings;
    Drafts m_drafts;
    bool m_remembers = false;
    Sidebar* m_sidebar = nullptr;
    PageStack* m_pages = nullptr;
    Toast* m_toast = nullptr;
    std::vector<Route> m_history;
    QTimer m_watch;
    QTimer m_keepLog;
    bool m_wasToldOfDrafts = false;
    bool m_wasWarnedOfLoss = false;
};

}  // namespace ridgepoint::gui
