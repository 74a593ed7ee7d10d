#pragma once

#include "app/gui/pages/answer_box.h"
#include "app/gui/pages/page.h"

#include <QTimer>

// What the pages that ask for typed numbers share.
namespace ridgepoint::gui {

// The steps, and under them the sources.
[[nodiscard]] QWidget* workingCard(const Problem& problem);
// "3 cards left" in a review; else null.
[[nodiscard]] QWidget* cardsLeftBadge(Study& study, const Route& route);

// A heading, a card with a prompt and the answer box, and a place under it. Its clock stops while it is hidden.
class AskingPage : public Page {
public:
    explicit AskingPage(Session& session);

protected:
    // Enter was pressed in the box.
    virtual void check() = 0;
    virtual void giveUp() = 0;
    [[nodiscard]] virtual bool isClockRunning() const = 0;
    // Twice a second.
    virtual void tick() { showTime(m_stopwatch.seconds()); }

    void showEvent(QShowEvent*) override { updateClock(true); }
    void hideEvent(QHideEvent*) override { updateClock(false); }

    void ask(const Problem& problem);
    // Runs `answer`, and shows why if it fails or the text is unreadable. True if it was judged.
    bool judged(const std::function<Judgement()>& answer);
    // Call it after any change of state. `next` takes the place of "Check" once there is nothing to answer.
    void present(const Pieces& heading, Piece below, Button* next = nullptr);
    [[nodiscard]] Pieces clockFace();
    [[nodiscard]] Button* giveUpButton();
    void showTime(double seconds);
    void setAskingShown(bool shown) { m_asking->setVisible(shown); }

    [[nodiscard]] std::string typed() const { return m_box->typed(); }
    [[nodiscard]] Stopwatch& stopwatch() { return m_stopwatch; }
    [[nodiscard]] const Stopwatch& stopwatch() const { return m_stopwatch; }

private:
    void updateClock(bool isShown);

    Stopwatch m_stopwatch;
    QTimer m_tick;
    Scroller* m_scroller = new Scroller(space::page, 680);
    Slot* m_heading = new Slot;
    Label* m_time = nullptr;
    Label* m_prompt = named("prompt", paragraph("", Type::Reading));
    Slot* m_action = new Slot;
    AnswerBox* m_box;
    Notice* m_failure = named("problem", new Notice);
    QWidget* m_asking;
    Slot* m_below = new Slot;
};

}  // namespace ridgepoint::gui
