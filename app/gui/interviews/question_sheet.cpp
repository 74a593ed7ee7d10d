#include "app/gui/interviews/question_sheet.h"

#include "app/gui/interviews/exhibit_view.h"
#include "app/gui/pages/answer_box.h"
#include "app/gui/pages/entries.h"
#include "app/gui/pages/outcome_views.h"
#include "app/gui/pages/passages.h"
#include "app/gui/widgets/preformatted.h"
#include "app/gui/widgets/scroller.h"
#include "app/study/interviews/stories.h"
#include "app/study/practice/questions.h"

#include <QScrollBar>
#include <QTimer>

namespace ridgepoint::gui {

void QuestionSheet::ask(const Question& question, const StepDraft& draft) {
    m_question = &question;
    m_draft = draft;
    m_draft.answer.numbers.resize(question.numbers.size());
    m_followUp = FollowUpStage::None;
    m_isRecorded = m_showsLastNotes = m_hasNewStage = false;
}

Handler QuestionSheet::changing(const Handler& change) {
    return [this, change] {
        m_session.attempt([&] {
            change();
            m_host.redraw();
        });
    };
}

Pieces QuestionSheet::content() {
    const Question& question = *m_question;
    Pieces pieces{column({row({grown(paragraph(question.title, Type::Section)),
                               question.mustKnow ? badge("Must know", Tone::Accent) : nullptr}),
                          promptCard()},
                         space::card)};
    if (m_followUp != FollowUpStage::None)
        pieces.emplace_back(broughtIntoView(followUpCard(nextFollowUp(), m_followUp == FollowUpStage::Answered)));
    else if (m_draft.isRevealed)
        std::ranges::move(marking(), std::back_inserter(pieces));
    else
        pieces.insert(pieces.end(),
                      {numberBoxes(), notes(), isBehavioural(question) ? storyOffer(m_session) : nullptr});
    return pieces;
}

QWidget* QuestionSheet::promptCard() {
    const Question& question = *m_question;
    QBoxLayout* reply = nullptr;
    if (m_draft.answer.askedForFact || (m_draft.isRevealed && question.askFor))
        reply = column({rule(), captioned(m_draft.answer.askedForFact ? "The interviewer says" : "Had you asked",
                                          prose(m_session, replyToAsking(question), Type::Reading))},
                       space::apart);
    const bool isJustAsked = reply != nullptr && !m_draft.isRevealed;
    return card({prose(m_session, question.prompt, Type::Reading),
                 isJustAsked ? Piece(broughtIntoView(group(reply))) : reply,
                 question.exhibit ? exhibitView(m_session, *question.exhibit) : nullptr});
}

QWidget* QuestionSheet::numberBoxes() {
    Pieces pieces;
    Field* previous = nullptr;
    for (std::size_t index = 0; index < m_question->numbers.size(); ++index) {
        const Question::Number& number = m_question->numbers[index];
        // The name is the question's own, or what was typed would carry over to the next.
        auto* box = new AnswerBox(fmt::format("number:{}:{}", m_question->id, index + 1), [] {}, nullptr);
        box->ask(number.key);
        auto* field = static_cast<Field*>(box->findChild<QLineEdit*>());
        if (previous != nullptr) previous->onEnter([field] { field->setFocus(); });
        field->onEnter([box] { box->parentWidget()->setFocus(); });  // the next Enter reveals
        previous = field;
        field->setText(qt(m_draft.answer.numbers[index]));
        box->onEdit([this, box, index] { m_draft.answer.numbers.at(index) = box->typed(); });
        pieces.emplace_back(column({paragraph(number.ask, Type::Strong), box}));
    }
    return pieces.empty() ? nullptr : card(pieces, space::card);
}

QBoxLayout* QuestionSheet::notes() {
    const std::optional<QuestionNotes> last = m_isRecorded ? std::nullopt : lastNotes(m_session.study(), *m_question);
    const bool showsLast = last && (m_showsLastNotes || m_draft.isRevealed);
    // Named by the stage, so that the keyboard does not stay in it at the reveal.
    QWidget* box = named(m_draft.isRevealed ? "laterNotes" : "notes",
                         writingBox("Jot your working. It is kept, and shown the next time.", m_draft.answer.notes,
                                    [this](const std::string& text) { m_draft.answer.notes = text; }));
    box->setEnabled(!m_isRecorded);
    Button* peek = nullptr;
    if (last && !showsLast && !m_host.isMock)
        peek = named(
            "lastNotes",
            quietButton("Show your last notes", changing([this] { m_showsLastNotes = true; }))->withKey(Qt::Key_L));
    Button* jot = m_isRecorded ? nullptr : quietButton("Jot", [box] { box->setFocus(); })->withKey(Qt::Key_J);
    if (jot != nullptr) jot->setFocusPolicy(Qt::NoFocus);
    return column(
        {row({label("Notes", Type::Heading), spring(), peek, jot}),
         showsLast ? card({captioned("On " + shortDate(last->day) + " you wrote", paragraph(last->text))}) : nullptr,
         box});
}

QBoxLayout* QuestionSheet::numberVerdicts() const {
    Pieces pieces;
    const auto judgements = judgeNumbers(*m_question, m_draft.answer.numbers);
    for (std::size_t index = 0; index < judgements.size(); ++index) {
        const Question::Number& number = m_question->numbers[index];
        const auto& judgement = judgements[index];
        pieces.emplace_back(
            judgement ? captioned(number.ask + ": you gave " + m_draft.answer.numbers[index], verdictNotice(*judgement))
                      : captioned(number.ask, notice(Tone::Warn, fmt::format("Left out. The answer is {}.",
                                                                             expectedText(number.key)))));
    }
    return pieces.empty() ? nullptr : column(pieces, space::apart);
}

Pressable* QuestionSheet::tickRow(const std::string& markdown, bool ticked, const QString& key, const Handler& toggle) {
    QWidget* text = prose(m_session, markdown);
    if (text != nullptr) text->setAttribute(Qt::WA_TransparentForMouseEvents);
    Pressable* line = listRow(markdown, {atTop(tickMark(ticked)), grown(text), atTop(badge(key.toStdString()))},
                              m_isRecorded ? Handler() : changing(toggle));
    line->bindKey(QKeySequence(key));
    return named("point:" + key.toStdString(), line);
}

QWidget* QuestionSheet::points() {
    QuestionAnswer& answer = m_draft.answer;
    Pieces rows;
    // The button cannot know what was asked, so its mark is the user's to correct.
    if (m_question->askFor)
        rows.emplace_back(tickRow("Asks for " + m_question->askFor->fact, answer.askedForFact, "0",
                                  [&answer] { answer.askedForFact = !answer.askedForFact; }));
    int number = 0;
    for (const std::string& point : m_question->points) {
        ++number;
        rows.emplace_back(tickRow(point, answer.points.contains(number), QString::number(number), [&answer, number] {
            if (answer.points.erase(number) == 0) answer.points.insert(number);
        }));
    }
    return listCard(rows);
}

Pieces QuestionSheet::marking() {
    const Question& question = *m_question;
    const auto output = question.exhibit ? question.exhibit->output : std::nullopt;
    Pieces pieces{broughtIntoView(
                      group(column({numberVerdicts(), output ? captioned("It prints", preformatted(*output)) : nullptr,
                                    section("Tick the points that you made", points())},
                                   space::section))),
                  section("A good answer", prose(m_session, question.answer, Type::Reading))};
    if (!question.trap.empty())
        pieces.emplace_back(card({row({iconView("warning", Tone::Warn), label("The trap", Type::Strong), spring()}),
                                  prose(m_session, question.trap)}));
    for (int number = 1; number <= std::ssize(question.followUps); ++number)
        if (m_isRecorded || m_draft.answer.followUps.contains(number)) pieces.emplace_back(followUpCard(number, true));
    pieces.emplace_back(notes());
    return pieces;
}

QWidget* QuestionSheet::followUpCard(int number, bool withAnswer) const {
    const Question::FollowUp& followUp = m_question->followUps.at(static_cast<std::size_t>(number) - 1);
    QWidget* outcome = nullptr;
    if (const auto taken = m_draft.answer.followUps.find(number); taken != m_draft.answer.followUps.end())
        outcome = taken->second ? badge("Had it", Tone::Pass) : badge("Missed it", Tone::Warn);
    return card({row({label("Follow-up", Type::Strong), spring(), outcome}),
                 prose(m_session, followUp.ask, Type::Reading),
                 withAnswer ? column({rule(), prose(m_session, followUp.answer)}, space::apart) : nullptr});
}

Pieces QuestionSheet::footer() {
    if (!m_draft.isRevealed) return thinkingFooter();
    if (m_followUp != FollowUpStage::None) return followUpFooter();
    const Marks marks = markAnswer(*m_question, m_draft.answer);
    const Piece score = footerStatus(fmt::format("{} of {} points", marks.made, marks.possible()));
    const Handler takeFollowUp = changing([this] {
        m_followUp = FollowUpStage::Asked;
        m_hasNewStage = true;
    });
    if (m_host.isMock && nextFollowUp() == 1)
        return {score, named("followUp", primaryButton("Take the follow-up", takeFollowUp)->withKey(Qt::Key_Return))};
    return {score,
            nextFollowUp() == 0 ? nullptr
                                : named("followUp", plainButton("Take a follow-up", takeFollowUp)->withKey(Qt::Key_F)),
            named("record", primaryButton(m_host.isMock ? "Record and go on" : "Record", [this] {
                                m_session.attempt(m_host.record);
                            })->withKey(Qt::Key_Return))};
}

Pieces QuestionSheet::thinkingFooter() {
    Button* reveal = primaryButton("Reveal the answer", changing([this] {
                                       // A number that cannot be read is mended before the answer is seen.
                                       static_cast<void>(judgeNumbers(*m_question, m_draft.answer.numbers));
                                       m_draft.isRevealed = m_hasNewStage = true;
                                   }));
    reveal->bindKey(Qt::Key_Return);
    reveal->bindKey(Qt::CTRL | Qt::Key_Return);
    Button* ask =
        plainButton("Ask the interviewer", changing([this] { m_draft.answer.askedForFact = m_hasNewStage = true; }));
    ask->setEnabled(!m_draft.answer.askedForFact);
    return {footerStatus("Answer aloud. Is a fact missing?"), named("ask", ask->withKey(Qt::Key_A)),
            named("reveal", reveal->withKey(Qt::Key_Space))};
}

Pieces QuestionSheet::followUpFooter() {
    if (m_followUp == FollowUpStage::Answered)
        return {
            footerStatus("Did you have it?"),
            named("missedIt",
                  plainButton("Missed it", changing([this] { settleFollowUp(false); }))->withKey(Qt::Key_N)),
            named("hadIt", primaryButton("Had it", changing([this] { settleFollowUp(true); }))->withKey(Qt::Key_Y))};
    Button* show = primaryButton("Show its answer", changing([this] {
                                     m_followUp = FollowUpStage::Answered;
                                     m_hasNewStage = true;
                                 }));
    show->bindKey(Qt::Key_Return);
    return {footerStatus("Answer the follow-up aloud."), named("reveal", show->withKey(Qt::Key_Space))};
}

void QuestionSheet::settleFollowUp(bool hadIt) {
    m_draft.answer.followUps[nextFollowUp()] = hadIt;
    m_followUp = FollowUpStage::None;
    m_hasNewStage = true;
}

int QuestionSheet::nextFollowUp() const {
    for (int number = 1; number <= std::ssize(m_question->followUps); ++number)
        if (!m_draft.answer.followUps.contains(number)) return number;
    return 0;
}

// Under a long exhibit, what a key press brought up would else be out of sight.
QWidget* QuestionSheet::broughtIntoView(QWidget* widget) {
    constexpr int layoutMilliseconds = 40;  // prose finds its height over several passes
    if (!std::exchange(m_hasNewStage, false)) return widget;
    QTimer::singleShot(layoutMilliseconds, widget, [widget] {
        const QScrollArea* page = scrollAreaAround(*widget);
        if (page == nullptr) return;
        const int top = widget->mapTo(page->widget(), QPoint()).y();
        const int shown = std::min(widget->height() + space::page, page->viewport()->height() - space::page);
        page->verticalScrollBar()->setValue(top + shown - page->viewport()->height());
    });
    return widget;
}

}  // namespace ridgepoint::gui
