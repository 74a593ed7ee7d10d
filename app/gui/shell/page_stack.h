#pragma once

#include "app/gui/shell/drafts.h"

#include <QStackedWidget>

#include <map>

namespace ridgepoint::gui {

// Shows one page at a time and keeps it in step with the store. Where a page cannot be shown, it shows why.
class PageStack : public QStackedWidget {
public:
    // Told what Undo would take back, each time that the store is looked at.
    using LastActionListener = std::function<void(const std::optional<std::string>&)>;

    PageStack(Session& session, LastActionListener listener);
    // From now on pages get their unfinished work from `drafts`, and leave it there.
    void keepWorkIn(Drafts& drafts) { m_drafts = &drafts; }

    // Saves and notes the work in hand. False if opening `next` would lose some.
    [[nodiscard]] bool leaveFor(const Route& next);
    void open(const Route& route);
    void refresh();
    void actionUndone();
    // Follows another program's changes and the turn of the day.
    void noticeChanges();

    // False if any page could not. The user is told why.
    bool saveWork();
    void noteWork();

    [[nodiscard]] const Route& route() const { return m_route; }
    // Null until one has opened on the route.
    [[nodiscard]] Page* page() const { return m_opened; }
    [[nodiscard]] const std::optional<Error>& failure() const { return m_failure; }
    [[nodiscard]] bool isStoreDamaged() const { return m_damagedStamp.has_value(); }
    [[nodiscard]] bool isBusy() const;

private:
    [[nodiscard]] Page& pageFor(View view);
    void guarded(const std::function<void()>& draw);
    void reveal(Page& page);
    void retry();
    void showFailure(const Error& failure);
    void showRecovery(const std::string& damage);

    Session& m_session;
    LastActionListener m_tellLastAction;
    Drafts* m_drafts = nullptr;
    Scroller* m_failed = new Scroller(space::page, readingWidth);
    std::map<View, Page*> m_pages;
    Route m_route;
    Page* m_opened = nullptr;
    std::optional<Error> m_failure;
    std::optional<std::string> m_damagedStamp;  // of the store's file, when it was found damaged
    Freshness m_seen;
};

}  // namespace ridgepoint::gui
