#include "app/gui/workbench/bench_page.h"

#include "app/gui/pages/page_header.h"
#include "app/gui/widgets/meters.h"
#include "app/gui/workbench/wording.h"
#include "app/study/labs/backend_choice.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QShortcut>
#include <QSplitter>
#include <QStackedWidget>

namespace ridgepoint::gui {
namespace {

constexpr int narrowestForThreePanes = 1120;

}  // namespace

BenchPage::BenchPage(Session& session, std::string_view runVerb)
    : Page(session),
      m_busy(group(row(
          {spinner(), m_progress,
           named("cancel", quietButton("Cancel", [this] { cancelAndSaySo(); })->withKey(Qt::CTRL | Qt::Key_Period))}))),
      m_runOnGpu(named("runOnGpu", plainButton("Run on GPU", [this] { runOnGpu(); })->withKey(Qt::CTRL | Qt::Key_G))),
      m_run(named("run", primaryButton(runVerb, [this] { saveAndRun(); })->withKey(Qt::CTRL | Qt::Key_Return))),
      m_file(session, *m_editor, *m_unsaved) {
    m_run->bindKey(QKeySequence::Save);
    m_editorTabs->add("Your code", m_editor);
    m_editorTabs->addAside(m_fileName);
    m_editorTabs->addAside(quietButton("Copy path", [this] { copyPath(); }));
    connect(m_editor, &CodeEditor::gutterClicked, this, [this] { reveal(m_inspector); });
    connect(&m_file, &SourceFile::savedElsewhere, this, &BenchPage::takeOutsideSave);
    for (const Worker* worker : {&m_worker, &m_gpuWorker}) {
        connect(worker, &Worker::busyChanged, this, &BenchPage::showBusy);
        connect(worker, &Worker::failed, this, [this](const std::string& reason) {
            m_failure->say(Tone::Warn, notRunText(reason));
            showResultTab();
        });
    }
}

void BenchPage::arrange(QWidget* side, Pieces aboveResult) {
    aboveResult.insert(aboveResult.begin(), {m_gpuStage, m_failure});
    aboveResult.emplace_back(m_result);
    m_resultPane->fill(aboveResult, space::card);
    auto* panes = new QSplitter;
    panes->setHandleWidth(space::near);
    panes->setChildrenCollapsible(false);
    Button* toggle = nullptr;
    if (side != nullptr) {
        panes->addWidget(side);
        m_side = side;
        toggle = quietButton("Brief", [this] { toggleSide(); })->withKey(Qt::CTRL | Qt::Key_B);
    }
    panes->addWidget(m_editorTabs);
    panes->addWidget(m_inspector);
    panes->setSizes(side != nullptr ? QList{3050, 5450, 3400} : QList{7600, 4300});
    QBoxLayout* bar = row({backButton(session()), grown(m_heading), m_busy, toggle, m_runOnGpu, m_run});
    setLayout(padded(column({bar, m_needs, m_note, m_unsaved, grown(panes)}, 10), space::apart, 10));
    setFocusProxy(m_editor);
    bindKeys();
    showBusy();
}

void BenchPage::setNotices(labs::Language language, QLayout* note) {
    m_needs->present(language);
    m_note->setHidden(note == nullptr);
    m_note->fill(column({note}));
}

void BenchPage::bindKeys() {
    if (m_side != nullptr) {
        for (const std::string_view title : {"Brief", "Hints", "Attempts", "Solution"})
            bindTab(m_side, title, static_cast<Qt::Key>(title.front()));
    }
    int digit = Qt::Key_1;
    for (const std::string_view title : {"Result", "Timing", "Warp", "Roofline", "PTX", "SASS"})
        bindTab(m_inspector, title, static_cast<Qt::Key>(digit++));
    auto* toEditor = new QShortcut(Qt::Key_Escape, this, [this] {
        m_editorTabs->select(m_editor);
        m_editor->setFocus();
    });
    toEditor->setWhatsThis("Back to your code");
}

void BenchPage::bindTab(QWidget* pane, std::string_view title, Qt::Key key) {
    auto* tab = pane->findChild<QAbstractButton*>("tab:" + qt(title));
    const QKeySequence keys(Qt::ALT | key);
    setPlainToolTip(tab, keys.toString().toStdString());
    auto* shortcut = new QShortcut(keys, this, [this, pane, tab] {
        if (tab->isHidden()) return;
        reveal(pane);
        tab->click();
        pane->findChild<QStackedWidget*>()->currentWidget()->setFocus();
    });
    shortcut->setWhatsThis(qt(title) + " tab");
}

void BenchPage::reveal(QWidget* pane) {
    if (m_isNarrow) putAway(pane == m_side ? m_inspector : m_side);
    pane->show();
}

void BenchPage::putAway(QWidget* pane) {
    if (pane->isAncestorOf(window()->focusWidget())) setFocus();
    pane->hide();
}

void BenchPage::toggleSide() {
    if (m_side->isHidden()) return reveal(m_side);
    putAway(m_side);
    reveal(m_inspector);
}

void BenchPage::resizeEvent(QResizeEvent* /*event*/) {
    const bool isNarrow = m_side != nullptr && width() < narrowestForThreePanes;
    if (std::exchange(m_isNarrow, isNarrow) == isNarrow) return;
    if (!isNarrow) m_side->show();
    m_inspector->setHidden(isNarrow && !m_side->isHidden());
}

WorkInHand BenchPage::workInHand(const Route& opened) const {
    int line = 0;
    int index = 0;
    m_editor->getCursorPosition(&line, &index);
    return {opened, {{"line", line}, {"index", index}}};
}

void BenchPage::resume(const QJsonObject& state) {
    const int line = std::clamp(state["line"].toInt(), 0, m_editor->lines() - 1);
    const auto length = static_cast<int>(m_editor->text(line).remove('\n').size());
    m_editor->setCursorPosition(line, std::clamp(state["index"].toInt(), 0, length));
}

void BenchPage::openFile(const std::filesystem::path& file) {
    m_file.open(file);
    cancel();
    m_fileName->present(file.filename().string());
    setPlainToolTip(m_fileName, file.string());
    m_failure->dismiss();
    m_inspector->present({});
    m_editorTabs->select(m_editor);
    showResultTab();
    if (m_isNarrow) reveal(m_side);
}

void BenchPage::startRun(const labs::Backend& backend, Worker::Job job) {
    if (backend.isSimulator()) return m_worker.submit(std::move(job));
    m_gpuWorker.cancel();  // the code that it waits with is out of date
    m_gpuWorker.submit(std::move(job));
    m_gpuStage->say(Tone::Accent, fmt::format("Getting ready for {}.", backend.place()));
    showResultTab();
}

std::function<void(const std::string&)> BenchPage::progressReporter(const labs::Backend& backend) {
    return [this, isSimulated = backend.isSimulator()](const std::string& step) {
        const auto tell = [this, isSimulated, step] {
            if (isSimulated)
                m_progress->present(step);
            else if (m_gpuWorker.isBusy())
                m_gpuStage->say(Tone::Accent, step);
        };
        QMetaObject::invokeMethod(m_progress, tell, Qt::QueuedConnection);
    };
}

void BenchPage::presentRun(RunFacts facts, const std::string& source) {
    // Lines that were added or removed during the run would put every mark in the wrong place.
    const bool linesHold = std::ranges::count(source, '\n') == std::ranges::count(m_file.text(), '\n');
    m_editor->mark(linesHold ? facts : RunFacts{});
    const bool needsMending = !facts.profile || !facts.faults.empty();
    m_inspector->present(std::move(facts));
    if (needsMending) showResultTab();
    reveal(m_inspector);
    m_resultPane->scrollToTop();
}

void BenchPage::showResultTab() {
    reveal(m_inspector);
    m_inspector->select(m_resultPane);
    m_resultPane->scrollToTop();
}

void BenchPage::runOnGpu() {
    session().attempt([this] {
        const labs::Backend backend = chosenBackend(study());
        if (!backend.isSimulator()) return saveAndRunOn(backend);
        session().open({View::Settings, "gpu"});
        Q_EMIT session().announced("No GPU is chosen yet. Choose one here.", Tone::Accent, false);
    });
}

void BenchPage::cancel() {
    m_worker.cancel();
    m_gpuWorker.cancel();
}

void BenchPage::cancelAndSaySo() {
    cancel();
    Q_EMIT session().announced("Cancelled. Nothing was recorded.", Tone::Muted, false);
}

void BenchPage::copyPath() {
    QGuiApplication::clipboard()->setText(qt(m_file.path().string()));
    Q_EMIT session().announced("Path copied. What your own editor saves there shows here.", Tone::Pass, false);
}

void BenchPage::saveAndRunOn(const labs::Backend& backend) {
    if (m_file.settle() && !session().attempt([&] { run(backend); }, m_failure)) showResultTab();
}

LineChooser BenchPage::lineFinder() {
    return [this](int runLine) {
        m_editorTabs->select(m_editor);
        m_editor->goToLine(runLine);
        m_editor->setFocus();
    };
}

LineChooser BenchPage::lineInspector() {
    return [this](int runLine) { m_inspector->inspectLine(runLine); };
}

void BenchPage::showBusy() {
    if (!m_worker.isBusy()) m_progress->present("Running");
    if (!m_gpuWorker.isBusy()) m_gpuStage->dismiss();
    m_busy->setHidden(!m_worker.isBusy() && !m_gpuWorker.isBusy());
    m_heading->setHidden(!m_busy->isHidden() && width() < narrowestForThreePanes);  // no room for both
}

}  // namespace ridgepoint::gui
