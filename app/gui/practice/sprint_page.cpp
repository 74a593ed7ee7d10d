#include "app/gui/pages/entries.h"
#include "app/gui/pages/outcome_views.h"
#include "app/gui/pages/page_header.h"
#include "app/gui/pages/phrases.h"
#include "app/gui/practice/asking_page.h"
#include "app/gui/practice/practice_pages.h"
#include "app/study/practice/extra_practice.h"

#include <cmath>

namespace ridgepoint::gui {
namespace {

// Its route's id is a topic, or empty for all. The problem on show when the time ends may still be answered.
class SprintPage : public AskingPage {
public:
    using AskingPage::AskingPage;

    void open(const Route& route) override {
        const bool isInHand = m_sprint && !m_isOver && route.id == m_topic;
        m_topic = route.id;
        if (!isInHand) return begin();
        refresh();
        draw();
    }

    void refresh() override {
        if (!m_sprint || !m_sprint->dropUndone()) return;
        if (!m_isOver) ask(m_sprint->current());
        draw();
    }

    // A race against the clock is not to start by itself.
    [[nodiscard]] WorkInHand workInHand(const Route&) const override { return {{View::Practice}}; }

protected:
    void check() override {
        settle([this] { return m_sprint->answer(typed(), stopwatch().seconds()); });
    }

    void giveUp() override {
        settle([this] { return m_sprint->giveUp(stopwatch().seconds()); });
    }

    [[nodiscard]] bool isClockRunning() const override { return m_sprint && !m_isOver; }

    void tick() override {
        showTime(std::ceil(secondsLeft()));
        if (secondsLeft() == 0 && typed().empty()) finish();
    }

private:
    double secondsLeft() { return m_sprint->secondsLeft(stopwatch().seconds()); }

    void begin() {
        m_sprint.emplace(study(), m_topic);
        m_isOver = false;
        stopwatch().reset();
        ask(m_sprint->current());
        draw();
    }

    void settle(const std::function<Judgement()>& answer) {
        if (m_isOver || !judged(answer)) return;
        Q_EMIT session().studyChanged();
        if (secondsLeft() == 0) return finish();
        ask(m_sprint->current());
        draw();
    }

    void finish() {
        m_isOver = true;
        setAskingShown(false);
        draw();
    }

    void draw() {
        const std::string score = fmt::format("{} right of {}", m_sprint->rightCount(), m_sprint->answers().size());
        const std::string title = m_topic.empty() ? "Sprint" : "Sprint: " + topicTitle(study(), m_topic);
        const Pieces heading{row({backButton(session()), spring(), row(clockFace(), 6)}),
                             row({grown(paragraph(title, Type::Section)),
                                  m_isOver ? nullptr : named("score", badge(score, Tone::Accent))})};
        showTime(std::ceil(secondsLeft()));
        present(heading, m_isOver ? results() : underway());
    }

    QBoxLayout* underway() {
        Button* stop = quietButton("Stop", [this] { finish(); })->withKey(Qt::Key_Escape);
        const auto& answers = m_sprint->answers();
        return column({row({giveUpButton(), spring(), named("stop", stop)}),
                       answers.empty() ? nullptr
                                       : captioned(dotted({"The last one", answers.back().title}),
                                                   verdictNotice(answers.back().judgement))},
                      space::apart);
    }

    // Not on Enter, which someone who was about to answer may still press.
    QBoxLayout* results() {
        Button* again = primaryButton("Sprint again", [this] { session().attempt([this] { begin(); }); });
        Pieces rows;
        for (const Sprint::Answer& answer : m_sprint->answers()) rows.emplace_back(answerRow(answer));
        return column({card({row({grown(named("summary", paragraph(m_sprint->summary(), Type::Heading))),
                                  named("again", again->withKey(Qt::CTRL | Qt::Key_R))})}),
                       rows.empty() ? nullptr : listCard(rows)},
                      space::apart);
    }

    Pressable* answerRow(const Sprint::Answer& answer) {
        const Judgement& judgement = answer.judgement;
        const bool isRight = judgement.verdict == Verdict::Right;
        const std::string detail = fmt::format("The answer was {}. {}", judgement.expected, judgement.mistake);
        return entryRow({isRight ? "done" : "failed",
                         answer.title,
                         isRight ? "" : detail,
                         {figure(fmt::format("{:.0f} s", answer.seconds), 48)},
                         isRight ? Tone::Pass : Tone::Fail},
                        session().opener({View::Problem, answer.problem.drill}));
    }

    std::string m_topic;
    std::optional<Sprint> m_sprint;
    bool m_isOver = false;
};

}  // namespace

Page* makeSprintPage(Session& session) { return new SprintPage(session); }

}  // namespace ridgepoint::gui
