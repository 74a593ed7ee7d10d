#pragma once

#include "curriculum/curriculum.h"
#include "curriculum/progress.h"
#include "curriculum/task.h"

namespace ridgepoint {

constexpr double usualLuck = 0.5;

// Plays tasks forward with answers that go wrong as often as the memory model and the user's first tries say. The
// draws are evenly spread, not random, so a few dozen answers already miss at the right rate.
class LikelyAnswers {
public:
    // `luck`, from 0 to 1, decides which answers are the wrong ones.
    LikelyAnswers(const Curriculum& curriculum, double luck) : m_curriculum(curriculum), m_draw(luck) {}

    void play(const Task& task, Day day, Progress& progress);

private:
    void answer(const std::string& card, Day day, Progress& progress);

    const Curriculum& m_curriculum;
    double m_draw;
};

}  // namespace ridgepoint
