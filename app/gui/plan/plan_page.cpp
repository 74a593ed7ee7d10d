#include "app/gui/pages/page_header.h"
#include "app/gui/pages/phrases.h"
#include "app/gui/plan/export_dialog.h"
#include "app/gui/plan/plan_pages.h"
#include "app/gui/plan/plan_panes.h"
#include "app/gui/plan/task_looks.h"
#include "app/gui/store_job.h"
#include "app/gui/widgets/drawing.h"
#include "app/study/plan/hours_edits.h"
#include "app/study/plan/move_task.h"
#include "app/study/readiness/outlook.h"
#include "base/text.h"

#include <QPointer>
#include <QShortcut>

#include <algorithm>

namespace ridgepoint::gui {
namespace {

constexpr int panelWidth = 312;

void paintLegend(QPainter& painter, qreal width) {
    constexpr int side = 14;
    int left = 0;
    for (int index = 0; index <= static_cast<int>(TaskKind::Mock); ++index) {
        const auto kind = static_cast<TaskKind>(index);
        const QString name = qt(capitalised(kindName(kind)));
        const int right = left + side + space::tight + textWidth(name, Type::Caption);
        if (right > width) return;
        paintIcon(painter, kindName(kind), QRect(left, 1, side, side), toneOf(kind));
        paintText(painter, QRect(left + side + space::tight, 0, 0, 16), name, Type::Caption, Tone::Muted);
        left = right + space::apart;
    }
    const QString figures = "Minutes: planned/available";
    if (left + textWidth(figures, Type::Caption) <= width)
        paintText(painter, QRectF(0, 0, width, 16), figures, Type::Caption, Tone::Muted, Qt::AlignRight);
}

// Its route's id is a date to select.
class PlanPage : public Page {
public:
    explicit PlanPage(Session& session)
        : Page(session), m_view(new CalendarView(*this, {[this] { showPane(Pane::Day); }, [this] { enterPane(); },
                                                         [this] { tellOfCarrying(); },
                                                         [this](const Task& task, Day day) { moveTo(task, day); }})),
          m_desk{session, *m_view, [this](const Session::Change& edit, Notice* problem) { change(edit, problem); },
                 [this] { redrawPanel(); }},
          m_export(new ExportDialog(session, *this)) {
        QFrame* panel = withWidth(panelWidth, frame("card", column({m_tabs, rule(), grown(m_pane), gap(6)}, 0)));
        QBoxLayout* weeks = column(
            {grown(m_view), m_message, drawing("The kinds of task", 16, paintLegend),
             caption("Drag a task to another day. Arrows choose a day, Enter goes to its tasks, and M moves one.")},
            6);
        setLayout(padded(column({m_header, grown(row({grown(weeks), panel}, space::apart))}, space::apart),
                         space::section, space::card));
        setFocusProxy(m_view);
        (new QShortcut(Qt::Key_Escape, this, [this] { escape(); }))->setWhatsThis("Give up a move or the export");
    }

    void open(const Route& route) override {
        m_export->hide();
        refresh();
        if (const std::optional<Day> day = parseDay(route.id)) m_view->select(*day);
    }

    void refresh() override {
        m_calendar = planCalendar(study());
        m_halfHour.reset();
        m_worker.cancel();
        m_message->dismiss();
        m_view->present(m_calendar, study().progress().availability);
        m_header->fill(header());
        drawPanel();
    }

    [[nodiscard]] bool isBusy() const override { return m_worker.isBusy(); }

private:
    enum class Pane { Day, LeftOut, News };

    [[nodiscard]] bool isShort() const { return !std::ranges::all_of(m_calendar.plan.leftOut, &LeftOut::optional); }

    QBoxLayout* header() {
        const bool hasInterview = !m_calendar.on(m_calendar.last).appointments.empty();
        Button* exporting = named("export", plainButton("Export", nullptr)->withKey(Qt::CTRL | Qt::Key_E));
        connect(exporting, &QAbstractButton::clicked, this, [this, exporting] { m_export->showUnder(*exporting); });
        Button* edit = primaryButton(hasInterview ? "Interviews, hours and topics" : "Add an interview",
                                     session().opener({View::Interviews}));
        const std::string summary = (hasInterview ? "" : "No interview is ahead, so this covers the core topics. ") +
                                    fitSummary(m_calendar.plan);
        const Tone tone = isShort() ? Tone::Warn : Tone::Pass;
        return column({pageHeader("Plan", "", {exporting, named("edit", edit->withKey(Qt::Key_I))}),
                       row({iconView(iconFor(tone), tone, {}, 16),
                            grown(named("fit", paragraph(summary, Type::Body, Tone::Muted)))},
                           6)},
                      space::tight);
    }

    Button* tab(Pane pane, std::string_view name, std::string_view title) {
        auto* button = new Button(Button::Look::Tab, title, [this, pane] { showPane(pane); });
        button->setCurrent(pane == m_shown);
        return named(name, button);
    }

    void drawPanel() {
        if (m_shown == Pane::News && m_calendar.news.empty()) m_shown = Pane::Day;
        const std::string leftOut = fmt::format("Left out ({})", m_calendar.plan.leftOut.size());
        m_tabs->fill(padded(row({tab(Pane::Day, "day", "Day"), tab(Pane::LeftOut, "leftOut", leftOut),
                                 m_calendar.news.empty() ? nullptr : tab(Pane::News, "news", "What changed"), spring()},
                                0),
                            6, 6));
        Pieces pieces;
        if (m_shown == Pane::Day) pieces = dayPane(m_desk, m_calendar.on(m_view->selected()));
        if (m_shown == Pane::LeftOut) pieces = {halfHourOffer(), column(leftOutPane(m_desk, m_calendar.plan), 0)};
        if (m_shown == Pane::News)
            for (const std::string& sentence : m_calendar.news) pieces.emplace_back(paneBlock({paragraph(sentence)}));
        m_pane->fill(pieces, 0);
    }

    void redrawPanel() {
        session().attempt([this] { drawPanel(); });
    }

    void showPane(Pane pane) {
        m_shown = pane;
        redrawPanel();
        m_pane->scrollToTop();
    }

    void enterPane() {
        showPane(Pane::Day);
        const std::vector<TodayTask>& tasks = m_calendar.on(m_view->selected()).tasks;
        const std::string name = tasks.empty() ? "hours:" + isoDate(m_view->selected()) : "task:" + tasks[0].task.id();
        // The pane's former content is hidden, and waits to be deleted.
        for (QWidget* widget : m_pane->findChildren<QWidget*>(qt(name)))
            if (widget->isVisible()) widget->setFocus(Qt::TabFocusReason);
    }

    QBoxLayout* halfHourOffer() {
        if (!isShort()) return nullptr;
        if (!m_halfHour && !m_worker.isBusy()) weighHalfHour();
        const auto add = [this] { change([this] { return addHalfHourADay(study()); }, nullptr); };
        m_halfHourText = named("halfHour", paragraph(m_halfHour.value_or("Working out what more time would buy…")));
        return paneBlock({m_halfHourText.data(), gap(space::tight),
                          row({named("addHalfHour", plainButton("Add half an hour a day", add)), spring()}),
                          gap(space::tight), rule()});
    }

    // Its forecasts cost many times what the plan does, and the calendar must not wait for them.
    void weighHalfHour() {
        const auto weigh = [this, laid = m_calendar.plan](const StudySetup& setup) -> Worker::Sequel {
            Study own(setup);
            return [this, text = halfHourMore(own, laid).text] {
                showHalfHour(text.empty() ? "Another half hour a day would fit in nothing more." : text);
            };
        };
        m_worker.submit(storeJob(session(), weigh, m_message));
    }

    void showHalfHour(const std::string& text) {
        m_halfHour = text;
        if (m_halfHourText != nullptr) m_halfHourText->present(text);
    }

    bool change(const Session::Change& edit, Notice* problem) {
        const Plan before = m_calendar.plan;
        std::string said;
        if (!session().commit([&] { said = edit(); }, problem != nullptr ? problem : m_message)) return false;
        Q_EMIT session().announced(std::string(trimmed(said + " " + tradeText(before, m_calendar.plan))), Tone::Pass,
                                   true);
        return true;
    }

    void moveTo(const Task& task, Day day) {
        const auto isIt = [&](const TodayTask& listed) { return listed.task.id() == task.id(); };
        if (std::ranges::any_of(m_calendar.on(day).tasks, isIt)) return;
        // Someone who takes tasks from those left out may want the next.
        if (change([&] { return moveTask(study(), task.id(), isoDate(day)); }, nullptr) && m_shown == Pane::Day)
            m_view->select(day);
    }

    void tellOfCarrying() {
        const std::optional<Task>& task = m_view->carried();
        if (!task) return m_message->dismiss();
        m_message->say(Tone::Accent, fmt::format("Moving \"{}\". Click a day, or reach it with the arrows and press "
                                                 "Enter. Esc leaves it where it is.",
                                                 task->title));
    }

    void escape() {
        m_view->letGo();
        m_export->dismiss();
        m_message->dismiss();
        m_view->setFocus();
    }

    CalendarView* m_view;
    PlanDesk m_desk;
    ExportDialog* m_export;
    Slot* m_header = new Slot;
    Slot* m_tabs = new Slot;
    Scroller* m_pane = named("pane", new Scroller(space::tight));
    Notice* m_message = named("message", new Notice);
    PlanCalendar m_calendar;
    Pane m_shown = Pane::Day;
    std::optional<std::string> m_halfHour;  // empty until it is worked out
    QPointer<Label> m_halfHourText;
    Worker m_worker;
};

}  // namespace

Page* makePlanPage(Session& session) { return new PlanPage(session); }

}  // namespace ridgepoint::gui
