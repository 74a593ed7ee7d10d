#pragma once

#include "app/gui/pages/page.h"
#include "app/gui/workbench/inspector.h"
#include "app/gui/workbench/lab_needs.h"
#include "app/gui/workbench/source_file.h"
#include "labs/runner/remote/backend.h"

namespace ridgepoint::gui {

// What a lab and the scratch lab share: a side pane, an editor on a file, and the results of running it.
class BenchPage : public Page {
public:
    void refresh() override { m_file.lookAgainSoon(); }
    void saveWork() override { m_file.save(); }
    [[nodiscard]] bool isBusy() const override {
        return m_worker.isBusy() || m_gpuWorker.isBusy() || m_inspector->isBusy();
    }
    [[nodiscard]] WorkInHand workInHand(const Route& opened) const override;
    void resume(const QJsonObject& state) override;

protected:
    BenchPage(Session& session, std::string_view runVerb);
    void resizeEvent(QResizeEvent* event) override;
    // Called with the file saved. It hands the long step to startRun.
    virtual void run(const labs::Backend& backend) = 0;
    // Called with the new text in the editor.
    virtual void takeOutsideSave() { saveAndRun(); }

    // `side` may be null; `aboveResult` stays at the top of the Result tab.
    void arrange(QWidget* side, Pieces aboveResult);
    void setHeading(const Pieces& pieces) { m_heading->fill(row(pieces, space::apart)); }
    // Across the page, under the heading: what running that language lacks, and a `note` that may be null.
    void setNotices(labs::Language language, QLayout* note = nullptr);
    void openFile(const std::filesystem::path& file);
    void offerGpu(bool offered) { m_runOnGpu->setVisible(offered); }
    void startRun(const labs::Backend& backend, Worker::Job job);
    // For a job to say what it is busy with, from its own thread.
    [[nodiscard]] std::function<void(const std::string&)> progressReporter(const labs::Backend& backend);
    // `source` is what was run.
    void presentRun(RunFacts facts, const std::string& source);
    void setResult(const Pieces& pieces) { m_result->fill(column(pieces, space::card)); }
    void showResultTab();
    void saveAndRun() { saveAndRunOn({}); }

    [[nodiscard]] SourceFile& file() { return m_file; }
    [[nodiscard]] Tabs& editorTabs() const { return *m_editorTabs; }
    [[nodiscard]] Inspector& inspector() const { return *m_inspector; }
    [[nodiscard]] LineChooser lineFinder();
    [[nodiscard]] LineChooser lineInspector();

private:
    void saveAndRunOn(const labs::Backend& backend);
    void runOnGpu();
    void cancel();
    void cancelAndSaySo();
    void copyPath();
    void showBusy();
    // Where there is no room for three panes, showing the side pane or the inspector hides the other.
    void reveal(QWidget* pane);
    void putAway(QWidget* pane);
    void toggleSide();
    void bindKeys();
    void bindTab(QWidget* pane, std::string_view title, Qt::Key key);

    CodeEditor* m_editor = named("editor", new CodeEditor);
    Tabs* m_editorTabs = new Tabs;
    Label* m_fileName = label("", Type::Caption, Tone::Muted);
    Scroller* m_resultPane = new Scroller(space::card);
    Inspector* m_inspector = new Inspector(m_resultPane, *m_editor);
    Slot* m_heading = new Slot;
    Slot* m_note = new Slot;
    Notice* m_unsaved = named("unsaved", new Notice);
    Slot* m_result = new Slot;
    Notice* m_failure = named("problem", new Notice);
    LabNeeds* m_needs = new LabNeeds(session(), [this] { m_failure->dismiss(); });
    Notice* m_gpuStage = named("gpuStage", new Notice);
    Label* m_progress = label("", Type::Body, Tone::Muted);
    QWidget* m_side = nullptr;
    bool m_isNarrow = false;
    QWidget* m_busy;
    Button* m_runOnGpu;
    Button* m_run;
    SourceFile m_file;
    Worker m_worker;
    Worker m_gpuWorker;  // apart, so that saves are still simulated while a job waits in a queue
};

}  // namespace ridgepoint::gui
