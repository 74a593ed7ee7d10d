#include "app/gui/workbench/prediction_card.h"

#include "app/gui/pages/outcome_views.h"
#include "app/gui/pages/passages.h"
#include "app/gui/widgets/buttons.h"
#include "app/gui/workbench/run_views.h"

#include <algorithm>

namespace ridgepoint::gui {

PredictionCard::PredictionCard(Session& session)
    : m_session(session),
      m_box(new AnswerBox(
          "prediction", [this] { answer(); }, named("predict", plainButton("Check", [this] { answer(); })))) {
    m_box->onEdit([this] { m_problem->dismiss(); });
    setLayout(column({label("Predict first", Type::Heading), m_prompt, m_box, m_problem, gap(space::tight), rule()}));
}

void PredictionCard::present(const Workbench& bench) {
    const auto open =
        std::ranges::find_if(bench.predictions, [](const PredictionState& state) { return !state.judgement; });
    const std::string asked = open == bench.predictions.end() ? "" : open->prediction.id;
    setHidden(asked.empty());
    if (asked == m_asked && bench.summary.id == m_lab) return;
    m_lab = bench.summary.id;
    m_asked = asked;
    if (asked.empty()) return;
    m_prompt->present(open->prediction.prompt);
    m_box->ask(open->prediction.key);
    m_problem->dismiss();
}

void PredictionCard::remind() {
    m_problem->say(Tone::Accent, "Answer this before the first run, or run again to go without.");
    m_box->setFocus();
}

void PredictionCard::answer() {
    const auto record = [this] {
        const PredictionState state = predict(m_session.study(), m_lab, m_asked, m_box->typed());
        if (state.judgement && state.judgement->verdict == Verdict::Unreadable)
            m_problem->say(Tone::Warn, state.judgement->mistake);
        else
            Q_EMIT m_session.studyChanged();
    };
    m_session.attempt(record, m_problem);
}

QBoxLayout* answeredPredictions(const Workbench& bench) {
    Pieces rows;
    for (const PredictionState& state : bench.predictions)
        if (state.judgement)
            rows.emplace_back(column({caption(state.prediction.prompt), factRow("You said", state.judgement->reading),
                                      verdictNotice(*state.judgement), numberedSteps(state.prediction.steps)}));
    return titledIfAny("Your prediction", rows, space::card);
}

}  // namespace ridgepoint::gui
