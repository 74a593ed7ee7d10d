#include "app/gui/interviews/mock_bench.h"

#include "app/gui/pages/passages.h"
#include "app/gui/widgets/meters.h"
#include "app/gui/workbench/code_editor.h"
#include "app/gui/workbench/lab_needs.h"
#include "app/gui/workbench/lab_notices.h"
#include "app/gui/workbench/source_file.h"
#include "app/gui/workbench/wording.h"
#include "app/gui/worker.h"
#include "app/study/interviews/mock_lab.h"

namespace ridgepoint::gui {

MockBench::MockBench(Session& session, Host host)
    : m_session(session), m_host(std::move(host)), m_editor(named("editor", new CodeEditor)),
      m_file(new SourceFile(session, *m_editor, *m_unsaved)), m_worker(new Worker) {
    for (QObject* part : std::initializer_list<QObject*>{m_worker, m_file}) part->setParent(this);
    connect(m_worker, &Worker::busyChanged, this, [this] {
        showState();
        m_host.busyChanged();
    });
    connect(m_worker, &Worker::failed, this,
            [this](const std::string& reason) { m_problem->say(Tone::Warn, notRunText(reason)); });
    QBoxLayout* panes = row({}, space::apart);
    panes->addWidget(listCard({m_brief}), 2);
    panes->addWidget(listCard({m_editor}), 3);
    setLayout(padded(column({m_heading, grown(panes), m_unsaved, m_problem, m_footer}, space::apart), space::card,
                     space::apart));
    setFocusProxy(m_editor);
    showState();
}

void MockBench::present(const Mock& mock, QLayout* heading) {
    m_mock = mock;
    m_heading->fill(heading);
    const MockLab copy = mockLab(m_session.study(), mock);
    if (copy.file == m_opened) return m_file->lookAgainSoon();
    m_file->open(copy.file);
    m_opened = copy.file;
    std::vector<std::string> goals;
    for (const labs::Goal& goal : copy.lab->goals)
        if (goal.required) goals.push_back(goal.text);
    auto* needs = new LabNeeds(m_session, [this] { m_problem->dismiss(); });
    m_brief->fill({paragraph(copy.lab->title, Type::Section), needs, nativeRunNote(copy.lab->language),
                   prose(m_session, copy.lab->brief, Type::Body, copy.lab->folder),
                   goals.empty() ? nullptr : captioned("To pass, besides right outputs", numberedSteps(goals))},
                  space::card);
    needs->present(copy.lab->language);
    m_brief->scrollToTop();
    m_problem->dismiss();
}

void MockBench::save() { m_file->save(); }

void MockBench::cancel() {
    m_unrecorded.reset();
    m_worker->cancel();
}

bool MockBench::isBusy() const { return m_worker->isBusy(); }

void MockBench::submit() {
    const auto tell = [this](const std::string& stage) {
        QMetaObject::invokeMethod(this, [this, stage] {
            m_progress = stage;
            showState();
        });
    };
    const auto start = [&] {
        m_progress = "Running";
        m_worker->submit([this, tell, request = prepareMockLab(m_session.study(), m_mock),
                          seconds = m_host.stepSeconds()](const std::stop_token& stop) -> Worker::Sequel {
            return [this, run = Run{request, gradeLabRun(request, stop, tell), seconds}] {
                m_unrecorded = run;
                record();
            };
        });
    };
    if (m_file->settle()) m_session.attempt(start, m_problem);
}

void MockBench::record() {
    const auto work = [this] {
        const Run& run = m_unrecorded.value();
        recordMockLab(m_session.study(), m_mock, run.request, run.grade, run.seconds);
    };
    if (!m_session.attempt(work, m_problem)) return;
    m_unrecorded.reset();
    showState();
    m_host.recorded();
}

void MockBench::showState() {
    m_editor->setReadOnly(isBusy() || m_unrecorded.has_value());
    if (m_unrecorded)
        return m_footer->fill(row({grown(named("outcome", paragraph(m_unrecorded->grade.headline))),
                                   named("recordAgain", primaryButton("Save this run", [this] { record(); }))}));
    if (isBusy())
        return m_footer->fill(
            row({spinner(), footerStatus(m_progress),
                 named("cancel", plainButton("Cancel", [this] { cancel(); })->withKey(Qt::CTRL | Qt::Key_Period))}));
    // Not Ctrl+Enter, which a hand that is used to the labs presses to try things.
    Button* handIn =
        primaryButton("Hand in and run", [this] { submit(); })->withKey(Qt::CTRL | Qt::SHIFT | Qt::Key_Return);
    m_footer->fill(row({footerStatus("No hints, and one run. Talk as you write."), named("submit", handIn)}));
}

}  // namespace ridgepoint::gui
