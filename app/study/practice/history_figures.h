#pragma once

#include "app/store/log.h"
#include "curriculum/curriculum.h"
#include "curriculum/progress.h"

// What the log says of how the study has gone.
namespace ridgepoint {

// The reviews whose predicted recall lay in one band. Only a card's first review of a day is counted.
struct RecallBand {
    double predicted = 0;  // their mean
    double actual = 0;  // the share that was passed
    int reviews = 0;
};

// The right, timed answers to drills, chains and recall cards on one day.
struct DaySpeed {
    Day day;
    double medianSeconds = 0;
    double medianShare = 0;  // of each card's allowed time, which makes long and short cards comparable
    int answers = 0;
};

struct SlipCount {
    std::string title;  // of the drill, chain or recall card; for a general slip, its name
    std::string card;  // the last that it was made on
    std::string lastSaid;
    int count = 0;
};

struct StudyDay {
    Day day;
    int reviews = 0;
    int otherWork = 0;  // finished tasks and lab runs
    double seconds = 0;  // of timed answers, and of tasks as they were planned
};

// Lowest first; an empty band is left out.
[[nodiscard]] std::vector<RecallBand> recallBands(const Log& log, const Progress& progress);
[[nodiscard]] std::vector<DaySpeed> speedByDay(const Log& log, const Curriculum& curriculum);
// By the kind of slip, whatever numbers it was made with; the commonest first.
[[nodiscard]] std::vector<SlipCount> commonestSlips(const Log& log, const Curriculum& curriculum, std::size_t most);
// Only the days with some study, oldest first.
[[nodiscard]] std::vector<StudyDay> studyDays(const Log& log);
// The days in a row up to `today`, or up to yesterday while today has none yet.
[[nodiscard]] int streakOf(const std::vector<StudyDay>& days, Day today);

}  // namespace ridgepoint
