#pragma once

#include "app/gui/interviews/interview_parts.h"
#include "app/gui/widgets/scroller.h"
#include "app/study/interviews/mock.h"
#include "app/study/labs/lab_run.h"

namespace ridgepoint::gui {

class CodeEditor;
class SourceFile;
class Worker;

// A mock's coding step: the brief beside an editor, and nothing that runs until it is handed in.
class MockBench : public QWidget {
public:
    struct Host {
        std::function<double()> stepSeconds;
        Handler busyChanged;
        Handler recorded;
    };

    MockBench(Session& session, Host host);
    void present(const Mock& mock, QLayout* heading);
    void save();
    // Nothing is recorded of a run that is under way, or that could not be saved.
    void cancel();
    [[nodiscard]] bool isBusy() const;

private:
    struct Run {
        LabRunRequest request;
        labs::Grade grade;
        double seconds = 0;
    };

    void submit();
    void record();
    void showState();

    Session& m_session;
    Host m_host;
    Mock m_mock;
    std::filesystem::path m_opened;
    CodeEditor* m_editor;
    Notice* m_unsaved = named("unsaved", new Notice);
    SourceFile* m_file;
    Worker* m_worker;
    Slot* m_heading = new Slot;
    Scroller* m_brief = new Scroller(space::card);
    Notice* m_problem = named("problem", new Notice);
    Slot* m_footer = new Slot;
    std::string m_progress;
    std::optional<Run> m_unrecorded;  // handed in and graded
};

}  // namespace ridgepoint::gui
