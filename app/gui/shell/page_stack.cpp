#include "app/gui/shell/page_stack.h"

#include "app/gui/shell/make_page.h"
#include "app/gui/shell/recovery_card.h"
#include "app/study/cache_file.h"
#include "app/study/undo.h"

#include <QApplication>
#include <QTimer>

#include <algorithm>
#include <ranges>

namespace ridgepoint::gui {

PageStack::PageStack(Session& session, LastActionListener listener)
    : m_session(session), m_tellLastAction(std::move(listener)) {
    addWidget(m_failed);
    connect(&session, &Session::studyChanged, this, [this] {
        refresh();
        // Once the page has cleared or refilled its form.
        QTimer::singleShot(0, this, [this] {
            if (m_drafts != nullptr && !m_failure && m_opened != nullptr) m_drafts->countAsSaved(*m_opened);
        });
    });
    // Once the page that found it has finished what it was doing.
    connect(&session, &Session::storeFoundDamaged, this, [this](const std::string& damage) {
        QTimer::singleShot(0, this, [this, damage] {
            if (!isStoreDamaged()) showRecovery(damage);
        });
    });
}

bool PageStack::leaveFor(const Route& next) {
    bool wouldLoseWork = false;
    for (const auto& [view, page] : m_pages) {
        const bool isSaved = m_session.attempt([kept = page] { kept->saveWork(); });
        // A page keeps text that it could not save, so only opening it on something else would lose that.
        if (!isSaved && view == m_route.view && view == next.view) wouldLoseWork = true;
    }
    noteWork();
    return !wouldLoseWork;
}

void PageStack::open(const Route& route) {
    m_route = route;
    m_opened = nullptr;
    guarded([this] {
        Page& page = pageFor(m_route.view);
        page.open(m_route);
        setCurrentWidget(&page);
        if (m_drafts != nullptr) m_drafts->arrive(page, m_route);
        m_opened = &page;
        reveal(page);
    });
}

void PageStack::refresh() {
    if (m_opened != nullptr && !m_failure) guarded([this] { m_opened->refresh(); });
}

void PageStack::actionUndone() {
    if (m_opened != nullptr && !m_failure) guarded([this] { m_opened->actionUndone(); });
}

void PageStack::noticeChanges() {
    // Drawing afresh would take a button or a list from under the pointer.
    if (QApplication::mouseButtons() != Qt::NoButton || QApplication::activePopupWidget() != nullptr) return;
    if (isStoreDamaged() && m_damagedStamp != stampOf(m_session.study().setup().storeFile())) return retry();
    if (m_opened == nullptr || m_failure) return;
    guarded([this, before = m_seen] {
        if (m_seen != before) m_opened->refresh();
    });
}

bool PageStack::saveWork() {
    bool isAllSaved = true;
    for (Page* page : m_pages | std::views::values)
        if (!m_session.attempt([page] { page->saveWork(); })) isAllSaved = false;
    return isAllSaved;
}

void PageStack::noteWork() {
    if (m_drafts != nullptr && m_opened != nullptr) m_drafts->note(*m_opened, m_route, m_session.study().studyDay());
}

bool PageStack::isBusy() const { return std::ranges::any_of(m_pages | std::views::values, &Page::isBusy); }

Page& PageStack::pageFor(View view) {
    if (!m_pages.contains(view)) addWidget(m_pages.emplace(view, makePage(view, m_session)).first->second);
    return *m_pages.at(view);
}

void PageStack::guarded(const std::function<void()>& draw) {
    try {
        m_seen = freshness(m_session.study());
        m_tellLastAction(lastAction(m_session.study()));
        draw();
    } catch (const DamagedStore& damage) {
        showRecovery(damage.what());
    } catch (const Error& failure) {
        showFailure(failure);
    } catch (const std::exception& failure) {
        showFailure({ErrorKind::Missing, failure.what()});
    }
}

void PageStack::reveal(Page& page) {
    setCurrentWidget(&page);
    page.setFocus();
    m_failure.reset();
    m_damagedStamp.reset();
}

// A page that was open is not opened again, so that it keeps its work in hand.
void PageStack::retry() {
    if (m_opened == nullptr) return open(m_route);
    guarded([this] {
        m_opened->refresh();
        reveal(*m_opened);
    });
}

void PageStack::showFailure(const Error& failure) {
    m_failure = failure;
    m_damagedStamp.reset();
    Button* again = primaryButton("Try again", [this] { retry(); })->withKey(Qt::Key_Return);
    m_failed->fill({gap(3 * space::page), card({emptyState(emblem("warning", Tone::Fail), "This page cannot be shown",
                                                           failure.what(), named("retry", again))})},
                   0);
    setCurrentWidget(m_failed);
}

void PageStack::showRecovery(const std::string& damage) {
    m_failure = missing("{}", damage);
    m_damagedStamp = stampOf(m_session.study().setup().storeFile());
    m_tellLastAction(std::nullopt);
    m_failed->fill({gap(2 * space::page), recoveryCard(m_session, damage, [this] { retry(); })}, 0);
    setCurrentWidget(m_failed);
    m_failed->setFocus();  // an Enter that was meant for an answer must decide nothing
}

}  // namespace ridgepoint::gui
