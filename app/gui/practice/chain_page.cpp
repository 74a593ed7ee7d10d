#include "app/gui/pages/outcome_views.h"
#include "app/gui/pages/page_header.h"
#include "app/gui/pages/related_links.h"
#include "app/gui/practice/asking_page.h"
#include "app/gui/practice/practice_pages.h"
#include "app/study/practice/chains.h"
#include "app/study/practice/practice.h"
#include "drills/language/quantity_text.h"

#include <QJsonArray>

#include <span>

namespace ridgepoint::gui {
namespace {

// The user's own number, as that is what the later steps build on.
QWidget* figureSoFar(const ChainAnswer& step) {
    const AnswerKey& key = step.problem.key;
    const std::optional<Quantity> given = readAnswer(step.typed, key).value;
    const bool isOwn = given && given->dimension == key.value.dimension;
    const bool isRight = step.judgement.verdict == Verdict::Right;
    return badge(fmt::format("{}: {}{}", step.title, isOwn ? quantityText(*given, key.unit) : step.judgement.expected,
                             isRight ? "" : (isOwn ? " (wrong)" : " (given)")),
                 isRight ? Tone::Pass : Tone::Fail);
}

QBoxLayout* figuresSoFar(std::span<const ChainAnswer> steps) {
    constexpr std::size_t perRow = 3;
    Pieces rows;
    for (std::size_t first = 0; first < steps.size(); first += perRow) {
        Pieces badges;
        for (const ChainAnswer& step : steps.subspan(first, std::min(perRow, steps.size() - first)))
            badges.emplace_back(figureSoFar(step));
        badges.push_back(spring());
        rows.emplace_back(row(badges));
    }
    return rows.empty() ? nullptr : column(rows);
}

// Its route's id is a chain, a run ("CHAIN@SEED"), or empty for the chain that helps most.
class ChainPage : public AskingPage {
public:
    using AskingPage::AskingPage;

    void open(const Route& route) override {
        const bool isInHand = m_run && !m_outcome && (route.id.empty() || route.id == m_run->chain().id);
        m_route = route;
        if (isInHand) return draw();
        begin(route.id);
    }

    void refresh() override {
        if (m_run) draw();
    }

    [[nodiscard]] WorkInHand workInHand(const Route& opened) const override {
        if (!m_run || (m_outcome && !opened.task.empty())) return {};
        if (m_outcome) return {{View::Chain}};
        QJsonArray answers;
        for (const ChainAnswer& step : m_run->answered()) answers.append(qt(step.typed));
        return {{View::Chain, opened.id == m_run->id() ? opened.id : m_run->chain().id, opened.task},
                {{"run", qt(m_run->id())}, {"answers", answers}, {"seconds", stopwatch().seconds()}}};
    }

    void resume(const QJsonObject& state) override {
        ChainRun run = startChain(study(), state["run"].toString().toStdString());
        for (const auto& answer : state["answers"].toArray())
            answer.toString().isEmpty() ? run.giveUp() : run.answer(answer.toString().toStdString());
        if (run.isOver()) return;  // the chain has lost a step since
        m_run = std::move(run);
        stopwatch().reset(state["seconds"].toDouble());
        askStep();
    }

protected:
    void check() override {
        settle([this](ChainRun& run) { return run.answer(typed()); });
    }

    void giveUp() override {
        settle([](ChainRun& run) { return run.giveUp(); });
    }

    [[nodiscard]] bool isClockRunning() const override { return !m_showsVerdict; }

private:
    void begin(const std::string& chain) {
        m_run = startChain(study(), chain);
        m_outcome.reset();
        stopwatch().reset();
        askStep();
    }

    void askStep() {
        m_showsVerdict = false;
        ask(m_run->current());
        draw();
    }

    // On a copy, so that a last step which could not be saved can be tried again.
    void settle(const std::function<Judgement(ChainRun&)>& answer) {
        ChainRun run = *m_run;
        const auto answerAndSave = [&] {
            Judgement judgement = answer(run);
            if (run.isOver()) m_outcome = recordChain(study(), run, stopwatch().seconds());
            return judgement;
        };
        if (!judged(answerAndSave)) return;
        m_run = std::move(run);
        m_showsVerdict = true;
        if (m_outcome)
            Q_EMIT session().studyChanged();
        else
            redraw();
    }

    void goOn() {
        if (m_outcome && !m_route.task.empty()) return session().continueToday();
        session().attempt([this] { m_outcome ? begin({}) : askStep(); });
    }

    void draw() {
        const Chain& chain = m_run->chain();
        const std::size_t step = m_run->answered().size() - (m_showsVerdict ? 1 : 0);
        const Pieces heading{activityBar(session(), chain.topic.text, clockFace()),
                             row({grown(paragraph(chain.title, Type::Section)), cardsLeftBadge(study(), m_route),
                                  badge(fmt::format("Step {} of {}", step + 1, chain.steps.size()), Tone::Accent)}),
                             named("scenario", paragraph(m_run->scenario())),
                             figuresSoFar(std::span(m_run->answered()).first(step))};
        if (m_showsVerdict)
            present(heading, feedback(), primaryButton(m_outcome ? "Next" : "Next step", [this] { goOn(); }));
        else
            present(heading, column({notice(Tone::Accent, m_run->carried()), row({giveUpButton(), spring()})}));
    }

    QBoxLayout* feedback() {
        const Chain& chain = m_run->chain();
        const ChainAnswer& step = m_run->answered().back();
        return column({verdictNotice(step.judgement), m_outcome ? summary(*m_outcome) : nullptr,
                       notice(Tone::Accent, step.carried), workingCard(step.problem),
                       m_outcome ? linksOfCard(session(), {EvidenceKind::Chain, chain.id}, chain.topic.text) : nullptr},
                      space::apart);
    }

    QBoxLayout* summary(const CardOutcome& outcome) {
        const std::string score = fmt::format("{} of {} steps right", m_run->rightCount(), m_run->answered().size());
        const std::string due = "Comes back " + daysAwayText(daysBetween(study().studyDay(), outcome.due));
        const auto drawAgain = [this] { session().attempt([this] { begin(m_run->chain().id); }); };
        Button* again = quietButton("Same chain, new numbers", drawAgain)->withKey(Qt::CTRL | Qt::Key_R);
        return column({row({named("score", label(score, Type::Strong)), label(due, Type::Caption, Tone::Muted),
                            spring(), named("again", again)},
                           space::apart),
                       tickedNotice(outcome.ticked)});
    }

    Route m_route;
    std::optional<ChainRun> m_run;
    bool m_showsVerdict = false;  // of the step just answered
    std::optional<CardOutcome> m_outcome;
};

}  // namespace

Page* makeChainPage(Session& session) { return new ChainPage(session); }

}  // namespace ridgepoint::gui
