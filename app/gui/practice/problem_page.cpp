#include "app/gui/pages/outcome_views.h"
#include "app/gui/pages/page_header.h"
#include "app/gui/pages/related_links.h"
#include "app/gui/practice/asking_page.h"
#include "app/gui/practice/practice_pages.h"
#include "app/study/practice/extra_practice.h"
#include "app/study/practice/practice.h"
#include "base/names.h"

namespace ridgepoint::gui {
namespace {

// Its route's id is a drill or recall card, a problem ("DRILL@SEED"), "topic:ID" for extra practice, or empty for the
// drill that helps most.
class ProblemPage : public AskingPage {
public:
    using AskingPage::AskingPage;

    void open(const Route& route) override {
        const bool isDrawn = route.id.find('@') != std::string::npos;
        const bool isInHand = m_problem && !m_outcome && !isDrawn &&
                              (route.id.empty() || route.id == m_problem->drill || route.id == m_route.id);
        m_route = route;
        if (!isDrawn)
            m_topic = route.id.starts_with(topicPracticePrefix) ? route.id.substr(topicPracticePrefix.size()) : "";
        if (isInHand) return draw();
        if (isDrawn) return pose(problemWithId(study(), route.id));
        pose(m_topic.empty() ? nextProblem(study(), route.id) : topicProblem(study(), m_topic));
    }

    void refresh() override {
        if (m_problem) draw();
    }

    [[nodiscard]] WorkInHand workInHand(const Route& opened) const override {
        if (!m_problem || (m_outcome && !opened.task.empty())) return {};
        Route place = m_topic.empty() ? Route{View::Problem, "", opened.task} : topicPractice(m_topic);
        if (m_outcome) return {place};
        if (opened.id == m_problem->id)
            place = opened;
        else if (m_topic.empty())
            place.id = m_problem->drill;
        return {place, {{"problem", qt(m_problem->id)}, {"seconds", stopwatch().seconds()}}};
    }

    void resume(const QJsonObject& state) override {
        pose(problemWithId(study(), state["problem"].toString().toStdString()), state["seconds"].toDouble());
    }

protected:
    void check() override {
        settle([this] { return answerProblem(study(), *m_problem, typed(), stopwatch().seconds()); });
    }

    void giveUp() override {
        settle([this] { return giveUpProblem(study(), *m_problem); });
    }

    [[nodiscard]] bool isClockRunning() const override { return !m_outcome; }

private:
    void pose(Problem problem, double seconds = 0) {
        m_problem = std::move(problem);
        m_outcome.reset();
        ask(*m_problem);
        stopwatch().reset(seconds);
        draw();
    }

    void settle(const std::function<DrillOutcome()>& answer) {
        DrillOutcome outcome;
        if (!judged([&] { return (outcome = answer()).judgement; })) return;
        m_outcome = std::move(outcome);
        Q_EMIT session().studyChanged();
    }

    void goOn() {
        if (!m_route.task.empty()) return session().continueToday();
        session().attempt([this] { pose(m_topic.empty() ? nextProblem(study()) : topicProblem(study(), m_topic)); });
    }

    void draw() {
        const Drill& drill = drillOf(study(), *m_problem);
        QWidget* aside = m_topic.empty() ? cardsLeftBadge(study(), m_route) : badge("Extra practice");
        const Pieces heading{activityBar(session(), drill.topic.text, clockFace()),
                             row({grown(paragraph(drill.title, Type::Section)), aside})};
        if (m_outcome)
            present(heading, feedback(*m_outcome, drill), primaryButton("Next", [this] { goOn(); }));
        else
            present(heading, row({giveUpButton(), spring()}));
    }

    QBoxLayout* feedback(const DrillOutcome& outcome, const Drill& drill) {
        const auto drawAgain = [this] { session().attempt([this] { pose(nextProblem(study(), m_problem->drill)); }); };
        Button* again =
            drill.draws.empty()
                ? nullptr
                : named("again", quietButton("Same drill, new numbers", drawAgain)->withKey(Qt::CTRL | Qt::Key_R));
        const std::string due = "Comes back " + daysAwayText(daysBetween(study().studyDay(), outcome.card->due));
        const bool isRecall = findById(study().curriculum().recallCards, drill.id) == &drill;
        const EvidenceKind kind = isRecall ? EvidenceKind::Recall : EvidenceKind::Drill;
        return column({verdictNotice(outcome.judgement), tickedNotice(outcome.card->ticked), workingCard(*m_problem),
                       row({again, spring(), label(due, Type::Caption, Tone::Muted)}),
                       linksOfCard(session(), {kind, drill.id}, drill.topic.text)},
                      space::apart);
    }

    Route m_route;
    std::string m_topic;  // of extra practice; it outlasts an undo
    std::optional<Problem> m_problem;
    std::optional<DrillOutcome> m_outcome;
};

}  // namespace

Route topicPractice(std::string_view topic) { return {View::Problem, fmt::format("{}{}", topicPracticePrefix, topic)}; }

Page* makeProblemPage(Session& session) { return new ProblemPage(session); }

}  // namespace ridgepoint::gui
