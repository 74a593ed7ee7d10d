#include "app/gui/pages/outcome_views.h"
#include "app/gui/pages/passages.h"
#include "app/gui/workbench/bench_page.h"
#include "app/gui/workbench/diagnosis_view.h"
#include "app/gui/workbench/lab_guide.h"
#include "app/gui/workbench/lab_notices.h"
#include "app/gui/workbench/lab_pages.h"
#include "app/gui/workbench/prediction_card.h"
#include "app/gui/workbench/wording.h"
#include "app/study/labs/lab_run.h"
#include <QHideEvent>

namespace ridgepoint::gui {
namespace {

// It gives way to the buttons beside it where the window is narrow.
Label* heading(std::string_view title) {
    Label* words = label(title, Type::Heading);
    words->setMinimumWidth(space::page);
    return words;
}

class WorkbenchPage : public BenchPage {
public:
    explicit WorkbenchPage(Session& session)
        : BenchPage(session, "Run lab"), m_guide(new LabGuide(session)), m_prediction(new PredictionCard(session)) {
        m_solution->setReadOnly(true);
        editorTabs().add("The solution", m_solution);
        arrange(m_guide, {m_unrecorded, m_prediction});
        connect(m_guide, &LabGuide::sourceRequested, this, &WorkbenchPage::replaceSource);
        connect(m_guide, &LabGuide::solutionShown, this, [this](const std::string& source) {
            m_solution->load(qt(source), syntaxNamed(qt(labs::sourceExtension(m_lab->language)).mid(1)));
            editorTabs().setOffered(m_solution, true);
            editorTabs().select(m_solution);
        });
    }

    void open(const Route& route) override {
        if (route.id.empty()) throw badInput("Name the lab to open. The Labs page lists them.");
        const labs::Lab& lab = findLab(study(), route.id);
        m_task = route.task;
        if (&lab != m_lab) {
            openFile(startLab(study(), lab.id).file);
            m_lab = &lab;
            m_visit = {};
            m_unrecorded->hide();
            m_guide->open(lab);
            editorTabs().setOffered(m_solution, false);
            inspector().setHasKernels(lab.language != labs::Language::Cpp);
            offerGpu(lab.language != labs::Language::Cpp);
        }
        refresh();
    }

    void refresh() override {
        BenchPage::refresh();
        m_bench = startLab(study(), m_lab->id);
        if (m_bench.summary.attempts < m_visit.recorded.attempt) forgetRun();  // undone, here or elsewhere
        setNotices(m_lab->language, nativeRunRow());
        setHeading({heading(m_lab->title), badge(languageTitle(m_lab->language)), statusBadge(m_bench.summary.status),
                    spring()});
        m_guide->present(m_bench);
        const bool wasPredicting = m_prediction->isAncestorOf(window()->focusWidget());
        m_prediction->present(m_bench);
        if (m_visit.grade) m_prediction->hide();
        if (wasPredicting && m_prediction->isHidden()) setFocus();
        if (m_visit.hidesCause != diagnosisOf(study(), *m_lab).isOpen) presentGrade();
        inspector().presentGpu(
            labGpuResults(study(), *m_lab, m_visit.grade ? &*m_visit.grade : nullptr, m_visit.recorded.attempt));
        if (!m_visit.grade) return setResult(beforeRun());
        setResult(result(gradeToShow(study(), *m_lab, *m_visit.grade)));
    }

protected:
    // A wish for native runs ends with leaving the page, though not with minimising the window.
    void hideEvent(QHideEvent* event) override {
        if (!event->spontaneous()) m_visit.runsOutsideSaves = false;
    }

    // Any program may have written the file, so native code runs only if the user asked for that.
    void takeOutsideSave() override {
        if (file().text() == m_lab->starter) return;  // it was reset, and is no attempt
        if (!runsNatively(m_lab->language) || m_visit.runsOutsideSaves) return saveAndRun();
        if (isVisible())
            Q_EMIT session().announced("The file was changed elsewhere. Ctrl+Enter runs it.", Tone::Accent, false);
    }

    void run(const labs::Backend& backend) override {
        const bool owesPrediction = !m_bench.predictions.empty() && !m_bench.predictions.front().judgement;
        if (owesPrediction && m_bench.summary.attempts == 0 && !std::exchange(m_visit.wasReminded, true)) {
            showResultTab();
            return m_prediction->remind();
        }
        startRun(backend,
                 [this, request = prepareLabRunOfFile(study(), m_lab->id, {}, backend.text),
                  progress = progressReporter(backend)](const std::stop_token& stop) -> Worker::Sequel {
                     return
                         [this, request, grade = gradeLabRun(request, stop, progress)] { finishRun(request, grade); };
                 });
    }

private:
    // What is forgotten when another lab is opened.
    struct Visit {
        std::optional<labs::Grade> grade;
        LabRunRequest request;  // that was graded
        RecordedRun recorded;
        bool hidesCause = false;
        bool wasReminded = false;
        bool runsOutsideSaves = false;
        bool showsClosingAnswer = false;
    };

    void finishRun(const LabRunRequest& request, const labs::Grade& grade) {
        m_visit.grade = grade;
        m_visit.request = request;
        m_visit.recorded = {};
        recordRun();
        presentGrade();
        if (grade.passed() || !grade.correct() || !m_unrecorded->isHidden()) showResultTab();
        Q_EMIT session().studyChanged();
    }

    void recordRun() {
        const auto record = [this] {
            m_visit.recorded = recordLabRun(study(), m_visit.request, m_visit.grade.value());
        };
        m_unrecorded->setHidden(session().attempt(record, m_whyUnrecorded));
    }

    QWidget* unrecordedView() {
        const auto retry = [this] {
            recordRun();
            Q_EMIT session().studyChanged();
        };
        return named("unrecorded",
                     group(column({m_whyUnrecorded,
                                   row({named("recordAgain", plainButton("Save this run", retry)), spring()})})));
    }

    QBoxLayout* nativeRunRow() {
        if (!runsNatively(m_lab->language)) return nullptr;
        const auto toggle = [this] {
            m_visit.runsOutsideSaves = !m_visit.runsOutsideSaves;
            redraw();
        };
        const char* words = m_visit.runsOutsideSaves ? "Stop running saves from my editor" : "Run saves from my editor";
        return row(
            {gap(space::near), grown(nativeRunNote(m_lab->language)), named("runSaves", quietButton(words, toggle))});
    }

    void presentGrade() {
        if (!m_visit.grade) return;
        m_visit.hidesCause = diagnosisOf(study(), *m_lab).isOpen;
        const labs::Grade grade = gradeToShow(study(), *m_lab, *m_visit.grade);
        presentRun({grade.program, grade.faults, grade.profile, grade.output}, m_visit.request.source);
    }

    void forgetRun() {
        m_visit.grade.reset();
        m_unrecorded->hide();
        m_visit.recorded = {};
        presentRun({}, file().text());
    }

    void replaceSource(const std::string& source) {
        session().attempt([&] {
            file().save();
            replaceLabSource(study(), m_lab->id, source);
            file().reload();
            forgetRun();
            refresh();
            Q_EMIT session().announced("Restored. Ctrl+Z in the editor brings your text back.", Tone::Pass, false);
        });
    }

    Pieces beforeRun() {
        std::vector<labs::GoalGrade> goals;
        const std::set<std::string> met = study().progress().lab(m_lab->id).goalsMet;
        for (const labs::Goal& goal : m_lab->goals)
            goals.push_back(
                {.id = goal.id, .text = goal.text, .required = goal.required, .met = met.contains(goal.id)});
        return {diagnosisView(session(), *m_lab), answeredPredictions(m_bench), goalsView(goals, false),
                caption(runsNatively(m_lab->language) ? "Saving here runs the lab."
                                                      : "Saving runs the lab, from this editor or your own.")};
    }

    Pieces result(const labs::Grade& grade) {
        const RunFacts& facts = inspector().facts();
        return {column({named("outcome", outcomeNotice(grade)),
                        // After a pass it is an optional goal's advice, which stands with that goal.
                        paragraphIfAny(grade.passed() ? "" : grade.nextStep, Type::Body, Tone::Muted),
                        caption(grade.counts ? "" : "Not recorded, and nothing counts against you."),
                        tickedNotice(m_visit.recorded.ticked), grade.passed() ? onward() : nullptr}),
                grade.correct() ? inspector().timingSummary() : nullptr,
                problemsView(facts, lineFinder()),
                mismatchView(grade),
                diagnosisView(session(), *m_lab),
                goalsView(grade.goals, grade.correct()),
                changesView(m_visit.recorded.changes),
                grade.passed() ? closingQuestion() : nullptr,
                findingsView(facts, lineInspector()),
                trafficView(facts),
                outputView(facts),
                casesView(grade),
                answeredPredictions(m_bench),
                grade.verdict == labs::LabVerdict::DoesNotCompile ? nullptr : caption("Ran on " + grade.ranOn + ".")};
    }

    QBoxLayout* onward() {
        Button* next = m_task.empty() ? plainButton("More labs", session().opener({View::Labs}))
                                      : plainButton("Go on with today", [this] { session().continueToday(m_task); });
        return row({named("next", next->withKey(Qt::CTRL | Qt::Key_N)), spring()});
    }

    QBoxLayout* closingQuestion() {
        if (m_lab->closingQuestion.empty()) return nullptr;
        const auto reveal = [this] {
            m_visit.showsClosingAnswer = true;
            redraw();
        };
        QBoxLayout* answer = m_visit.showsClosingAnswer ? column({rule(), prose(session(), m_lab->closingAnswer)})
                                                        : row({plainButton("Show answer", reveal), spring()});
        return titledIfAny("Now say it aloud", {prose(session(), m_lab->closingQuestion), answer});
    }

    LabGuide* m_guide;
    PredictionCard* m_prediction;
    CodeView* m_solution = named("solution", new CodeView(Type::Code));
    Notice* m_whyUnrecorded = new Notice;
    QWidget* m_unrecorded = unrecordedView();
    const labs::Lab* m_lab = nullptr;
    std::string m_task;
    Workbench m_bench;
    Visit m_visit;
};

}  // namespace

Page* makeWorkbenchPage(Session& session) { return new WorkbenchPage(session); }

}  // namespace ridgepoint::gui
