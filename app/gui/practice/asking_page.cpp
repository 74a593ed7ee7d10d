#include "app/gui/practice/asking_page.h"

#include "app/gui/pages/passages.h"
#include "app/study/practice/practice.h"
#include "base/text.h"

namespace ridgepoint::gui {

QWidget* workingCard(const Problem& problem) {
    return card({label("Working", Type::Strong), numberedSteps(problem.steps), caption(joined(problem.sources, "\n"))});
}

QWidget* cardsLeftBadge(Study& study, const Route& route) {
    if (!route.task.starts_with(kindName(TaskKind::Review))) return nullptr;
    return badge(counted(std::ssize(reviewCardsLeft(study)), "card") + " left");
}

AskingPage::AskingPage(Session& session)
    : Page(session), m_stopwatch(session.ticker()), m_box(new AnswerBox(
                                                        "answer", [this] { check(); }, m_action)),
      m_asking(card({m_prompt, gap(space::tight), m_box, m_failure})) {
    m_box->onEdit([this] { m_failure->dismiss(); });
    m_prompt->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_prompt->setFocusPolicy(Qt::NoFocus);
    m_scroller->fill({m_heading, m_asking, m_below}, space::card);
    setLayout(column({m_scroller}));
    setFocusProxy(m_box);
    connect(&m_tick, &QTimer::timeout, this, [this] { tick(); });
}

void AskingPage::ask(const Problem& problem) {
    m_asking->show();
    m_prompt->present(problem.prompt);
    m_box->ask(problem.key);
    m_box->setFocus();
    m_failure->dismiss();
    m_scroller->scrollToTop();
}

bool AskingPage::judged(const std::function<Judgement()>& answer) {
    m_box->setFocus();
    Judgement judgement;
    if (!session().attempt([&] { judgement = answer(); }, m_failure)) return false;
    if (judgement.verdict == Verdict::Unreadable) m_failure->say(Tone::Warn, judgement.mistake);
    return judgement.verdict != Verdict::Unreadable;
}

void AskingPage::present(const Pieces& heading, Piece below, Button* next) {
    if (next != nullptr) m_box->lock();
    m_heading->fill(column(heading, space::card));
    Button* action =
        next != nullptr ? named("next", next) : named("check", primaryButton("Check", [this] { check(); }));
    m_action->fill(row({action->withKey(Qt::Key_Return)}));
    m_below->fill(column({below}));
    updateClock(isVisible());
}

Pieces AskingPage::clockFace() {
    m_time = named("time", withWidth(40, label("", Type::Body, Tone::Muted)));
    showTime(m_stopwatch.seconds());
    return {iconView("clock", Tone::Muted), m_time};
}

Button* AskingPage::giveUpButton() {
    return named("giveUp", quietButton("Give up", [this] { giveUp(); })->withKey(Qt::CTRL | Qt::Key_G));
}

void AskingPage::showTime(double seconds) {
    const auto whole = static_cast<int>(seconds);
    if (m_time != nullptr) m_time->present(fmt::format("{}:{:02}", whole / 60, whole % 60));
}

void AskingPage::updateClock(bool isShown) {
    const bool runs = isShown && isClockRunning();
    m_stopwatch.setRunning(runs);
    if (runs)
        m_tick.start(500);
    else
        m_tick.stop();
}

}  // namespace ridgepoint::gui
