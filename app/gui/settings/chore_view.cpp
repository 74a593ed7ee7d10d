#include "app/gui/settings/chore_view.h"

#include "app/gui/widgets/buttons.h"
#include "app/gui/widgets/meters.h"
#include "app/gui/widgets/scroller.h"

#include <QTimer>

namespace ridgepoint::gui {
namespace {

constexpr std::size_t mostLines = 200;
constexpr std::chrono::milliseconds untilLaidOut(40);

QBoxLayout* lineView(const ChoreOutcome::Line& line) {
    Label* lead = paragraph(line.lead, Type::Strong);
    Label* text = paragraph(line.text, Type::Body, Tone::Muted);
    for (Label* words : {lead, text}) {
        words->setMinimumWidth(1);  // a long path or address does not widen the page
        words->setTextInteractionFlags(Qt::TextSelectableByMouse);
    }
    return row({atTop(iconView(iconFor(line.tone), line.tone)), grown(column({lead, text}, space::hair))});
}

}  // namespace

ChoreView::ChoreView(Session& session) : m_session(session) {
    Button* cancel = named("cancelChore", quietButton("Cancel", [this] {
                               m_worker.cancel();
                               present({Tone::Muted, "Cancelled."});
                           }));
    m_busy = group(row({spinner(), grown(m_stage), cancel}));
    setLayout(column({m_busy, m_outcome}));
    hide();
    connect(&m_worker, &Worker::failed, this, [this](const std::string& why) { present({Tone::Fail, why}); });
}

void ChoreView::start(std::string_view doing, const Chore& chore) {
    StudySetup setup = m_session.study().setup();
    setup.clock = [now = m_session.study().now()] { return now; };
    m_worker.cancel();
    m_stage->present(doing);
    m_outcome->hide();
    m_busy->show();
    show();
    QTimer::singleShot(untilLaidOut, this, [this] {
        if (QScrollArea* page = scrollAreaAround(*this)) page->ensureWidgetVisible(this);
    });
    m_worker.submit([this, setup, chore](const std::stop_token& stop) -> Worker::Sequel {
        const auto progress = [this](const std::string& stage) {
            QMetaObject::invokeMethod(m_stage, [this, stage] { m_stage->present(stage); }, Qt::QueuedConnection);
        };
        Study study(setup);
        return [this, outcome = chore(study, progress, stop)] { present(outcome); };
    });
}

void ChoreView::present(const ChoreOutcome& outcome) {
    Pieces pieces{notice(outcome.tone, outcome.summary)};
    const std::size_t shown = std::min(mostLines, outcome.lines.size());
    for (std::size_t index = 0; index < shown; ++index) pieces.emplace_back(lineView(outcome.lines[index]));
    if (shown < outcome.lines.size()) pieces.emplace_back(caption(fmt::format("These are the first {}.", shown)));
    m_outcome->fill(column(pieces));
    m_outcome->show();
    m_busy->hide();
}

}  // namespace ridgepoint::gui
