#include "app/gui/explainers/prediction_view.h"

#include "app/gui/pages/outcome_views.h"
#include "app/gui/pages/passages.h"
#include "app/gui/widgets/buttons.h"

namespace ridgepoint::gui {

PredictionView::PredictionView(const explainers::Explainer& explainer, const Facts& facts, std::size_t round,
                               Reveal reveal)
    : m_explainer(explainer), m_facts(facts), m_reveal(std::move(reveal)) {
    m_challenge.round = round;
    m_check = named("explainer-check", plainButton("Check", [this] { check(); }));
    m_box = new AnswerBox("explainer-answer", [this] { check(); }, m_check);
    m_showMe =
        named("show-me", plainButton("Show me", [this] {
                             if (m_isOpen)
                                 conclude(notice(Tone::Accent, fmt::format("The answer is {}.",
                                                                           expectedText(m_challenge.prediction.key))));
                             m_reveal(m_challenge);
                         })->withIcon("play"));
    Button* another = quietButton("Another case", [this] {
        pose(m_challenge.round + 1);
        m_box->setFocus();
    });
    setLayout(column({rule(), label("Predict another case", Type::Strong), m_prompt, m_box, m_outcome,
                      row({m_showMe, named("another-case", another), spring()})}));
    setFocusProxy(m_box);
}

void PredictionView::follow(const explainers::Settings& shown) {
    m_shown = shown;
    const bool isFirst = m_challenge.prediction.prompt.empty();
    if (isFirst ||
        (m_isOpen && challengeFor(m_explainer, m_facts, shown, m_challenge.round).round != m_challenge.round))
        pose(m_challenge.round);
}

void PredictionView::pose(std::size_t round) {
    m_challenge = challengeFor(m_explainer, m_facts, m_shown, round);
    m_isOpen = true;
    m_prompt->present(withUnitsWhole(m_challenge.prediction.prompt));
    m_box->ask(m_challenge.prediction.key);
    m_check->setEnabled(true);
    m_outcome->hide();
}

void PredictionView::check() {
    const Judgement judgement = judge(m_box->typed(), m_challenge.prediction.key);
    if (judgement.verdict != Verdict::Unreadable) {
        conclude(verdictNotice(judgement));
        m_showMe->setFocus();
        return m_concluded();
    }
    m_outcome->fill(column({notice(Tone::Warn, judgement.mistake)}));
    m_outcome->show();
}

void PredictionView::conclude(QWidget* verdict) {
    m_isOpen = false;
    m_box->lock();
    m_check->setEnabled(false);
    m_outcome->fill(column({verdict, paragraph(withUnitsWhole(m_challenge.prediction.working))}));
    m_outcome->show();
}

}  // namespace ridgepoint::gui
