#include "app/gui/interviews/mock_bench.h"

#include "app/gui/widgets/meters.h"
#include "app/gui/workbench/code_editor.h"
#include "app/gui/workbench/source_file.h"
#include "app/gui/workbench/worker.h"
#include "app/study/interviews/mock_lab.h"

namespace ridgepoint::gui {

MockBench::MockBench(Session& session, Host host)
    : m_session(session), m_host(std::move(host)), m_editor(named("editor", new CodeEditor)),
      m_file(new SourceFile(session, *m_editor)), m_worker(new Worker) {
    for (QObject* part : std::initializer_list<QObject*>{m_worker, m_file}) part->setParent(this);
    connect(m_worker, &Worker::busyChanged, this, [this] {
        m_editor->setReadOnly(isBusy());
        showFooter();
        m_host.busyChanged();
    });
    connect(m_worker, &Worker::failed, this, [this](const std::string& reason) {
        m_problem->say(Tone::Warn, "Not run, and nothing counts against you. " + reason);
    });
    QBoxLayout* panes = row({}, space::apart);
    panes->addWidget(listCard({m_brief}), 2);
    panes->addWidget(listCard({m_editor}), 3);
    setLayout(padded(column({m_heading, grown(panes), m_problem, m_footer}, space::apart), space::card, space::apart));
    setFocusProxy(m_editor);
    showFooter();
}

void MockBench::present(const Mock& mock, QLayout* heading) {
    m_mock = mock;
    m_heading->fill(heading);
    const MockLab copy = mockLab(m_session.study(), mock);
    if (copy.file == m_opened) return;
    m_file->open(copy.file);
    m_opened = copy.file;
    std::vector<std::string> goals;
    for (const labs::Goal& goal : copy.lab->goals)
        if (goal.required) goals.push_back(goal.text);
    m_brief->fill({paragraph(copy.lab->title, Type::Section),
                   prose(m_session, copy.lab->brief, Type::Body, copy.lab->folder),
                   goals.empty() ? nullptr : captioned("To pass, besides right outputs", numberedSteps(goals))},
                  space::card);
    m_brief->scrollToTop();
    m_problem->dismiss();
}

void MockBench::save() { m_file->save(); }

void MockBench::cancel() {
    if (isBusy()) m_worker->cancel();
}

bool MockBench::isBusy() const { return m_worker->isBusy(); }

void MockBench::submit() {
    const auto start = [this] {
        m_file->settle();
        m_progress = "Running";
        const auto tell = [this](const std::string& stage) {
            QMetaObject::invokeMethod(this, [this, stage] {
                m_progress = stage;
                showFooter();
            });
        };
        m_worker->submit([this, tell, mock = m_mock, request = prepareMockLab(m_session.study(), m_mock),
                          seconds = m_host.stepSeconds()](const std::stop_token& stop) -> Worker::Sequel {
            return [=, this, grade = gradeLabRun(request, stop, tell)] {
                if (m_session.attempt([&] { recordMockLab(m_session.study(), mock, request, grade, seconds); },
                                      m_problem))
                    m_host.recorded();
            };
        });
    };
    m_session.attempt(start, m_problem);
}

void MockBench::showFooter() {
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
