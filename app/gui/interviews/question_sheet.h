#pragma once

#include "app/gui/interviews/interview_parts.h"
#include "app/study/interviews/mock_steps.h"

namespace ridgepoint::gui {

// A question being answered, in practice or in a mock: think, reveal and tick, take follow-ups, record.
class QuestionSheet {
public:
    struct Host {
        bool isMock = false;  // then a follow-up must be taken, and earlier notes wait for the reveal
        Handler redraw;
        Handler record;
    };

    QuestionSheet(Session& session, Host host) : m_session(session), m_host(std::move(host)) {}

    void ask(const Question& question, const StepDraft& draft = {});
    [[nodiscard]] const StepDraft& draft() const { return m_draft; }
    // Once it is recorded, nothing on it can be changed.
    void setRecorded(bool recorded) { m_isRecorded = recorded; }

    [[nodiscard]] Pieces content();
    [[nodiscard]] Pieces footer();

private:
    enum class FollowUpStage { None, Asked, Answered };

    [[nodiscard]] Handler changing(const Handler& change);
    [[nodiscard]] QWidget* promptCard();
    [[nodiscard]] QWidget* numberBoxes();
    [[nodiscard]] QBoxLayout* notes();
    [[nodiscard]] QBoxLayout* numberVerdicts() const;
    [[nodiscard]] QWidget* points();
    [[nodiscard]] Pressable* tickRow(const std::string& markdown, bool ticked, const QString& key,
                                     const Handler& toggle);
    [[nodiscard]] Pieces marking();
    [[nodiscard]] QWidget* followUpCard(int number, bool withAnswer) const;
    [[nodiscard]] Pieces thinkingFooter();
    [[nodiscard]] Pieces followUpFooter();
    void settleFollowUp(bool hadIt);
    // From 1; 0 where all are taken.
    [[nodiscard]] int nextFollowUp() const;
    [[nodiscard]] QWidget* broughtIntoView(QWidget* widget);

    Session& m_session;
    Host m_host;
    const Question* m_question = nullptr;
    StepDraft m_draft;
    FollowUpStage m_followUp = FollowUpStage::None;
    bool m_isRecorded = false;
    bool m_showsLastNotes = false;
    bool m_hasNewStage = false;
};

}  // namespace ridgepoint::gui
