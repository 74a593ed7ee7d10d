#include "drills/memory/fsrs.h"

#include "drills/memory/fsrs_model.h"

namespace ridgepoint {
namespace {

constexpr FsrsModel model;

}  // namespace

Memory firstMemory(Rating rating, const FirstStabilities& first) { return model.firstMemory(rating, first); }

[[gnu::flatten]] Memory nextMemory(Memory memory, int elapsedDays, Rating rating) {
    return model.nextMemory(memory, elapsedDays, rating);
}

double recallAfter(double days, double stability) { return model.recallAfter(days, stability); }

double daysUntilRecall(double recall, double stability) { return model.daysUntilRecall(recall, stability); }

}  // namespace ridgepoint
