#pragma once

#include "app/gui/route.h"
#include "app/gui/widgets/notice.h"
#include "app/gui/widgets/stopwatch.h"

#include <QObject>

namespace ridgepoint::gui {

// What a page has of the window: the study, and ways to move on and to speak to the user.
class Session : public QObject {
    Q_OBJECT

public:
    using Work = std::function<void()>;
    // Records one action, and returns a sentence on it.
    using Change = std::function<std::string()>;

    Session(Study& study, Ticker ticker) : m_study(study), m_ticker(std::move(ticker)) {}
    [[nodiscard]] Study& study() const { return m_study; }
    [[nodiscard]] const Ticker& ticker() const { return m_ticker; }

    // False if the work failed; the reason is then shown in `problem`, or else in a toast.
    // A damaged store is the window's to deal with, so all work on the store goes through here.
    bool attempt(const Work& work, Notice* problem = nullptr);
    // The same for work that records an action: a toast names it and offers to undo it.
    bool commit(const Work& work, Notice* problem = nullptr);
    // The same, with the change's own sentence in the toast.
    bool commitAndSay(const Change& change, Notice* problem = nullptr);

    void open(const Route& route) { Q_EMIT routeRequested(route); }
    [[nodiscard]] Work opener(const Route& route);
    void startTask(const Task& task);
    // A task of any day. If it is open on today's list it is started there, so that finishing it leads to the next.
    void openTask(const Task& task);
    // Opens the next thing on today's list; Today itself if there is none, or if it is `leaving` again.
    void continueToday(std::string_view leaving = {});
    // A link of the content, or a web address for the browser. Call it only for a click.
    void follow(const std::string& link);

Q_SIGNALS:
    void routeRequested(const ridgepoint::gui::Route& route);
    void backRequested();
    void studyChanged();
    void storeFoundDamaged(const std::string& what);
    void announced(const std::string& message, ridgepoint::gui::Tone tone, bool undoable);

private:
    Study& m_study;
    Ticker m_ticker;
};

}  // namespace ridgepoint::gui
