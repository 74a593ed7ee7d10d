#pragma once

#include "app/study/practice/history_figures.h"
#include "app/study/study.h"
#include "drills/memory/fit.h"

namespace ridgepoint {

// The mean over the whole deck, in which a card never seen counts as 0.
struct DeckRecall {
    Day day;
    double withPlan = 0;  // if the plan is followed, with the usual misses
    double withoutStudy = 0;
};

struct Statistics {
    Day today;
    int deckCards = 0;  // those of the topics that the interviews ask, any others that were begun, and the user's own
    int seenCards = 0;
    double recallOfSeen = 0;
    bool hasInterview = false;  // else the forecast ends a fortnight on
    std::vector<DeckRecall> recall;  // from now to the morning of the next interview; never empty
    std::string deckWarning;  // empty unless the plan leaves cards unseen

    std::vector<RecallBand> bands;
    std::vector<DaySpeed> speed;
    std::vector<SlipCount> slips;
    std::vector<StudyDay> calendar;
    int streak = 0;
    std::array<StabilityFit, 2> fits;  // by CardFamily
};

[[nodiscard]] Statistics statistics(Study& study);

// "Problems and questions", "Facts and own cards".
[[nodiscard]] std::string_view familyTitle(CardFamily family);
// Whether the scheduler goes by the fit, and why.
[[nodiscard]] std::string fitText(const StabilityFit& fit);
// All the bands as one.
[[nodiscard]] RecallBand overall(const std::vector<RecallBand>& bands);

}  // namespace ridgepoint
