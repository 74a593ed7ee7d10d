#include "app/gui/shell/main_window.h"

#include "app/gui/shell/appearance_keys.h"
#include "app/gui/shell/finder.h"
#include "app/gui/shell/page_stack.h"
#include "app/gui/shell/shortcut_sheet.h"
#include "app/gui/shell/sidebar.h"
#include "app/gui/shell/tab_walker.h"
#include "app/gui/shell/toast.h"
#include "app/gui/shell/window_frame.h"
#include "app/gui/theme/preferences.h"
#include "app/study/undo.h"
#include "curriculum/deck.h"

#include <QCloseEvent>
#include <QShortcut>

namespace ridgepoint::gui {
namespace {

// A question's page takes its answer back by itself.
std::optional<Route> routeToAskAgain(const Undone& undone) {
    if (undone.card.empty() || cardWithKey(undone.card).kind == EvidenceKind::Question) return std::nullopt;
    Route route = routeTo(cardWithKey(undone.card));
    if (!undone.problem.empty()) route.id = undone.problem;
    return route;
}

// Back from one of these to another of its kind is a step worth keeping.
bool isBrowsed(View view) { return view == View::Topic || view == View::Glossary || view == View::Facts; }

}  // namespace

MainWindow::MainWindow(Study& study, Ticker ticker)
    : m_session(study, std::move(ticker)),
      m_settings(qt((study.setup().home / "window.ini").string()), QSettings::IniFormat),
      m_drafts(study.setup().home / "drafts.json", study.studyDay()) {
    loadPreferences(m_settings.fileName());
    layOut();
    setUpFrame(*this, m_settings);

    connect(&m_session, &Session::routeRequested, this, &MainWindow::open);
    connect(&m_session, &Session::backRequested, this, &MainWindow::goBack);
    connect(&m_session, &Session::announced, this, &MainWindow::announce);
    connect(&m_session, &Session::studyChanged, this, [this] {
        m_toast->withdrawNotSaved();
        m_wasWarnedOfLoss = false;
    });
    connect(&m_watch, &QTimer::timeout, m_pages, &PageStack::noticeChanges);
    connect(&m_watch, &QTimer::timeout, this, &MainWindow::rememberAndWarn);
    connect(&m_keepLog, &QTimer::timeout, this, [&study] { study.keepForNextStart(); });
}

// The pages go before the session that they refer to.
MainWindow::~MainWindow() { delete m_pages; }

void MainWindow::layOut() {
    const auto goAnywhere = [this] { m_session.attempt([this] { showFinder(m_session, *this, m_drafts); }); };
    const auto takeBack = [this] { undoLastAction(); };
    m_sidebar = new Sidebar(m_session, {goAnywhere, takeBack, [this] { showShortcuts(*m_pages); }});
    bindAppearanceKeys(*this, m_session, [this] {
        if (m_pages->route().view == View::Settings) m_pages->refresh();
    });
    (new QShortcut(Qt::CTRL | Qt::Key_Q, this, [this] { close(); }))->setWhatsThis("Quit");
    m_pages = new PageStack(m_session, [this](const std::optional<std::string>& last) {
        m_sidebar->setLastAction(last);
        m_toast->setLastAction(last);
    });
    auto* walker = new TabWalker;
    walker->setLayout(row({m_sidebar, grown(m_pages)}, 0));
    setLayout(row({walker}));
    auto* onward = new QShortcut(Qt::Key_F6, this, [walker] { walker->focusNextPrevChild(true); });
    onward->setWhatsThis("Next control, even from the editor");
    m_toast = new Toast(this, takeBack);
}

void MainWindow::resume(const std::optional<Route>& asked) {
    const std::optional<Route> last = asked ? std::nullopt : m_drafts.lastPlace(m_session.study().studyDay());
    m_remembers = true;
    m_pages->keepWorkIn(m_drafts);
    present(last ? *last : asked.value_or(Route{}));
    if (last && !failure())
        m_drafts.scrollAsLeft(*m_pages->page());
    else if (last && !m_pages->isStoreDamaged())
        present({});
    if (!failure()) tellOfContentLeftOut();
    m_keepLog.start(std::chrono::minutes(1));
}

void MainWindow::open(const Route& route) {
    const Route from = m_pages->route();
    if (!present(route)) return;
    // Back from a run of tasks or cards leads to where the run began.
    const bool wasStep = route.view == from.view ? !isBrowsed(from.view) : !from.task.empty() && !route.task.empty();
    if (route.view == sectionOf(route.view))
        m_history.clear();
    else if (!wasStep && route != from)
        m_history.push_back(from);
}

const std::optional<Error>& MainWindow::failure() const { return m_pages->failure(); }

bool MainWindow::isBusy() const { return m_pages->isBusy(); }

bool MainWindow::present(const Route& route) {
    if (!m_pages->leaveFor(route)) return false;
    m_wasWarnedOfLoss = false;
    // Not sooner: until the first page, another thread may be reading the study.
    if (!m_watch.isActive()) m_watch.start(std::chrono::seconds(1));
    m_sidebar->setSection(route.task.empty() ? sectionOf(route.view) : View::Today);
    m_sidebar->setNarrow(route.view == View::Workbench || route.view == View::Scratch);
    m_pages->open(route);
    return true;
}

void MainWindow::goBack() {
    const Route back = m_history.empty() ? Route{sectionOf(m_pages->route().view)} : m_history.back();
    if (present(back) && !m_history.empty()) m_history.pop_back();
}

void MainWindow::undoLastAction() {
    m_session.attempt([this] {
        const Undone undone = undo(m_session.study());
        m_toast->say("Undone: " + undone.summary, Tone::Accent, false);
        const Route here = m_pages->route();
        if (const std::optional<Route> again = routeToAskAgain(undone); again && here.view != View::Sprint)
            open({again->view, again->id, here.task});
        else
            m_pages->actionUndone();
    });
}

void MainWindow::announce(const std::string& message, Tone tone, bool undoable) {
    if (undoable) m_session.attempt([this] { m_toast->setLastAction(lastAction(m_session.study())); });
    m_toast->say(message, tone, undoable);
}

void MainWindow::tellOfContentLeftOut() {
    m_session.attempt([this] {
        const std::vector<ContentError>& problems = m_session.study().content().problems;
        if (problems.empty()) return;
        const std::string others =
            problems.size() > 1 ? fmt::format(", and {} more", problems.size() - 1) : std::string();
        m_toast->say(fmt::format("Left out of the content: {}{}. Settings (Ctrl+comma) says why.",
                                 problems.front().place().file.filename().string(), others),
                     Tone::Fail, false);
    });
}

bool MainWindow::remember(Drafts::Saving saving) {
    if (!m_remembers) return true;
    rememberFrame(*this, m_settings);
    m_pages->noteWork();
    try {
        m_drafts.save(saving);
        return true;
    } catch (const Error&) {
        return !m_drafts.holdsUnsavedWork();  // the place alone is no loss
    }
}

void MainWindow::rememberAndWarn() {
    const bool isKept = remember(Drafts::Saving::IfChanged);
    if (isKept) m_wasToldOfDrafts = false;
    if (isKept || m_toast->tellsOfFailure() || std::exchange(m_wasToldOfDrafts, true)) return;
    m_toast->say(fmt::format("What you type lasts only while this window is open, as {} cannot be written.",
                             m_drafts.file().string()),
                 Tone::Warn, false);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    const bool isWorkSaved = m_pages->saveWork();
    const bool isTypingKept = remember(Drafts::Saving::Always);
    if (!(isWorkSaved && isTypingKept) && !std::exchange(m_wasWarnedOfLoss, true)) {
        m_toast->say("Not saved: what you typed cannot be written. Copy it elsewhere, or close again to lose it.",
                     Tone::Fail, false);
        return event->ignore();
    }
    if (m_remembers) m_session.study().keepForNextStart();
}

void MainWindow::resizeEvent(QResizeEvent*) { m_toast->place(); }

}  // namespace ridgepoint::gui
