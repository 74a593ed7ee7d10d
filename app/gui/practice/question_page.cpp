#include "app/gui/interviews/question_sheet.h"
#include "app/gui/pages/outcome_views.h"
#include "app/gui/pages/page_header.h"
#include "app/gui/pages/related_links.h"
#include "app/gui/practice/practice_pages.h"
#include "app/study/practice/practice.h"
#include "app/study/practice/questions.h"

#include <QJsonArray>

namespace ridgepoint::gui {
namespace {

QJsonObject stateOf(const StepDraft& draft, double seconds) {
    const QuestionAnswer& answer = draft.answer;
    QJsonArray points;
    QJsonArray numbers;
    QJsonObject followUps;
    for (const int point : answer.points) points.append(point);
    for (const std::string& number : answer.numbers) numbers.append(qt(number));
    for (const auto& [number, hadIt] : answer.followUps) followUps[QString::number(number)] = hadIt;
    return {{"points", points},       {"numbers", numbers},        {"asked", answer.askedForFact},
            {"followUps", followUps}, {"notes", qt(answer.notes)}, {"revealed", draft.isRevealed},
            {"seconds", seconds}};
}

StepDraft draftOf(const QJsonObject& state) {
    QuestionAnswer answer{.askedForFact = state["asked"].toBool(), .notes = state["notes"].toString().toStdString()};
    for (const auto& point : state["points"].toArray()) answer.points.insert(point.toInt());
    for (const auto& number : state["numbers"].toArray()) answer.numbers.push_back(number.toString().toStdString());
    const QJsonObject followUps = state["followUps"].toObject();
    for (const QString& number : followUps.keys()) answer.followUps[number.toInt()] = followUps[number].toBool();
    return {answer, state["revealed"].toBool()};
}

class QuestionPage : public ColumnPage {
public:
    explicit QuestionPage(Session& session)
        : ColumnPage(session, listWidth), m_stopwatch(session.ticker()),
          m_sheet(session, {.redraw = [this] { refresh(); }, .record = [this] { record(); }}) {}

    void open(const Route& route) override {
        const Question* question = &nextQuestion(study(), route.id);
        if (m_question == nullptr || question->id != m_question->id || m_outcome) {
            m_question = question;
            m_sheet.ask(*question);
            m_stopwatch.reset();
            setOutcome({});
            scrollToTop();
        }
        ColumnPage::open(route);
    }

    [[nodiscard]] WorkInHand workInHand(const Route& opened) const override {
        if (m_question == nullptr || (m_outcome && !opened.task.empty())) return {};
        if (m_outcome) return {{View::Question}};
        return {{View::Question, m_question->id, opened.task}, stateOf(m_sheet.draft(), m_stopwatch.seconds())};
    }

    void resume(const QJsonObject& state) override {
        StepDraft draft = draftOf(state);
        // The question may have lost a point or a follow-up since.
        std::erase_if(draft.answer.points, [this](int point) { return point > std::ssize(m_question->points); });
        std::erase_if(draft.answer.followUps,
                      [this](const auto& taken) { return taken.first > std::ssize(m_question->followUps); });
        m_sheet.ask(*m_question, draft);
        m_stopwatch.reset(state["seconds"].toDouble());
        refresh();
    }

    void actionUndone() override {
        setOutcome({});
        refresh();
    }

protected:
    void showEvent(QShowEvent*) override { m_stopwatch.setRunning(!m_outcome); }
    void hideEvent(QHideEvent*) override { m_stopwatch.setRunning(false); }

    Pieces content() override {
        Pieces footer = m_outcome ? recordedFooter(*m_outcome) : m_sheet.footer();
        footer.insert(footer.begin(),
                      {clockView([this] { return m_stopwatch.seconds(); }, m_question->minutes), gap(space::near)});
        setFooter(footer);
        Pieces pieces{activityBar(session(), m_question->topic.text),
                      m_outcome ? tickedNotice(m_outcome->ticked) : nullptr};
        std::ranges::move(m_sheet.content(), std::back_inserter(pieces));
        if (m_outcome)
            pieces.emplace_back(
                linksOfCard(session(), {EvidenceKind::Question, m_question->id}, m_question->topic.text));
        return pieces;
    }

private:
    void setOutcome(std::optional<CardOutcome> outcome) {
        m_outcome = std::move(outcome);
        m_sheet.setRecorded(m_outcome.has_value());
        m_stopwatch.setRunning(!m_outcome && isVisible());
    }

    void record() {
        QuestionAnswer answer = m_sheet.draft().answer;
        answer.seconds = m_stopwatch.seconds();
        const CardOutcome outcome = answerQuestion(study(), *m_question, answer);
        setOutcome(outcome);
        Q_EMIT session().studyChanged();
        if (!outcome.ticked.empty()) scrollToTop();
    }

    Pieces recordedFooter(const CardOutcome& outcome) {
        const Handler goOn =
            route().task.empty() ? session().opener({View::Question}) : Handler([this] { session().continueToday(); });
        const Marks marks = markAnswer(*m_question, m_sheet.draft().answer);
        return {footerStatus(fmt::format("Recorded {} of {} points, self-rated. Comes back {}.", marks.made,
                                         marks.possible(), daysAwayText(daysBetween(study().studyDay(), outcome.due)))),
                named("next", primaryButton("Next", goOn)->withKey(Qt::Key_Return))};
    }

    const Question* m_question = nullptr;
    std::optional<CardOutcome> m_outcome;
    Stopwatch m_stopwatch;
    QuestionSheet m_sheet;
};

}  // namespace

Page* makeQuestionPage(Session& session) { return new QuestionPage(session); }

}  // namespace ridgepoint::gui
