#pragma once

#include "app/study/practice/practice.h"

// Practice beyond today's list. Every answer counts as a review.
namespace ridgepoint {

// Of the topic's drills and recall cards, the weakest among those that have waited longest for a try today.
[[nodiscard]] Problem topicProblem(Study& study, std::string_view topic);

// As many short problems as the user can answer against the clock.
class Sprint {
public:
    struct Answer {
        std::string title;
        Problem problem;
        Judgement judgement;
        double seconds = 0;
        std::int64_t action = 0;  // that saved it
    };

    static constexpr int usualMinutes = 5;

    // With no topic named: over the topics that the user has begun, or all that the interviews ask while those are few.
    Sprint(Study& study, std::string_view topic = {}, int minutes = usualMinutes);

    [[nodiscard]] const Problem& current() const { return m_current; }
    [[nodiscard]] const std::vector<Answer>& answers() const { return m_answers; }
    // `elapsed` is the seconds since the sprint began, here and below.
    [[nodiscard]] double secondsLeft(double elapsed) const;

    // Records the answer and draws the next problem, unless the text is unreadable.
    Judgement answer(std::string_view typed, double elapsed);
    // Counts as a wrong answer.
    Judgement giveUp(double elapsed);
    // Forgets the answers that were undone, and asks the first of them again. False if there was none.
    bool dropUndone();

    [[nodiscard]] int rightCount() const;
    // "7 right of 9, at 31 s an answer."
    [[nodiscard]] std::string summary() const;

private:
    Judgement moveOn(const DrillOutcome& outcome, double elapsed);

    Study* m_study;
    int m_minutes;
    std::vector<Evidence> m_cards;  // taken in turn
    Problem m_current;
    double m_drawnAt = 0;
    std::vector<Answer> m_answers;
};

}  // namespace ridgepoint
