#pragma once

#include "app/gui/session.h"
#include "app/gui/worker.h"

namespace ridgepoint::gui {

// What a chore came to: a sentence, and a line for each thing that it has to point out.
struct ChoreOutcome {
    struct Line {
        Tone tone;
        std::string lead;
        std::string text;
    };

    Tone tone;
    std::string summary;
    std::vector<Line> lines{};
};

// Runs a long chore off the window's thread. Shows its progress with Cancel, then its outcome; hidden until then.
class ChoreView : public QWidget {
public:
    using Progress = std::function<void(const std::string&)>;
    // The study is the chore's own, as the window's is for one thread.
    using Chore = std::function<ChoreOutcome(Study&, const Progress&, const std::stop_token&)>;

    explicit ChoreView(Session& session);
    // One that is running is cancelled.
    void start(std::string_view doing, const Chore& chore);

private:
    void present(const ChoreOutcome& outcome);

    Session& m_session;
    Label* m_stage = paragraph("", Type::Body, Tone::Muted);
    QWidget* m_busy = nullptr;
    Slot* m_outcome = new Slot;
    Worker m_worker;
};

}  // namespace ridgepoint::gui
