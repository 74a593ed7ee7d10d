#pragma once

#include "curriculum/planning/work.h"
#include "curriculum/topic_choice.h"

#include <random>

namespace ridgepoint::test {

// The same numbers for a seed on every machine.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : m_random(seed) {}

    int between(int least, int most) {
        return least + static_cast<int>(m_random() % static_cast<unsigned>(most - least + 1));
    }
    bool oneIn(int count) { return between(1, count) == 1; }
    const auto& among(const auto& things) { return things[between(0, static_cast<int>(things.size()) - 1)]; }

private:
    std::mt19937_64 m_random;
};

inline Interview randomInterview(const Curriculum& curriculum, Day today, int daysLeft, Dice& dice) {
    const Company& company = dice.among(curriculum.companies);
    const Track& track = dice.among(company.tracks);
    Interview interview{daysLeft, company.id, track.id, today + Days(daysLeft)};
    if (daysLeft > 3 && dice.oneIn(4))
        interview.roundDates[dice.among(track.rounds).id] = today + Days(dice.between(2, daysLeft - 1));
    return interview;
}

// With every answer right.
inline void assumeDone(const Curriculum& curriculum, const Task& task, Day day, Progress& progress) {
    if (task.kind == TaskKind::Drill || task.kind == TaskKind::Question) progress.review(task.key(), day, Rating::Good);
    assumeWorked(curriculum, task, day, progress);
}

inline void addRandomHistory(const Curriculum& curriculum, Day today, Dice& dice, Progress& progress) {
    const std::vector<const Topic*> topics = allTopicsInOrder(curriculum);
    const int begun = dice.between(1, static_cast<int>(topics.size() + 1) / 2);
    for (int index = 0; index < begun; ++index)
        for (const Task& task : tasksOf(curriculum, *topics[index]))
            if (task.kind == TaskKind::Lesson || !dice.oneIn(3))
                assumeDone(curriculum, task, today - Days(dice.between(1, 20)), progress);
    progress.habits.firstStudied = today - Days(20);
}

// One to three interviews, the first 1 to 30 days off; 20 minutes to 3 hours a day, with long weekends and days off;
// perhaps a history, and a topic that is dropped or known.
inline Progress randomUser(const Curriculum& curriculum, Day today, Dice& dice) {
    Progress progress;
    for (int count = dice.between(1, 3), daysLeft = 0; count > 0; --count) {
        daysLeft += dice.between(1, 30);
        progress.interviews.push_back(randomInterview(curriculum, today, daysLeft, dice));
    }
    progress.availability.usualMinutes = dice.among(std::array{20, 30, 45, 60, 60, 90, 120, 180});
    for (auto& weekday : progress.availability.byWeekday)
        if (dice.oneIn(5)) weekday = dice.among(std::array{0, 0, 30, 180});
    progress.availability.byDate[today + Days(dice.between(0, 20))] = 0;
    if (dice.oneIn(2)) addRandomHistory(curriculum, today, dice, progress);
    if (dice.oneIn(3))
        progress.topicChoices[dice.among(curriculum.topics).id] =
            dice.oneIn(2) ? TopicChoice::Known : TopicChoice::Dropped;
    return progress;
}

}  // namespace ridgepoint::test
