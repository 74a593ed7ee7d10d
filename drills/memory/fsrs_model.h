#pragma once

#include "drills/memory/fsrs.h"

#include <algorithm>
#include <cmath>

namespace ridgepoint {

// FSRS-6 for any parameters, under the names w0 to w20 that its formulas use. The defaults are the published ones.
// It is all inline so that, with those, the compiler works out the constant powers.
struct FsrsModel {
    // clang-format off
    std::array<double, 21> w{
        defaultStabilities[0], defaultStabilities[1], defaultStabilities[2], defaultStabilities[3],
        6.4133, 0.8334, 3.0194, 0.001, 1.8722, 0.1666, 0.796, 1.4835, 0.0614, 0.2629, 1.6483, 0.6014, 1.8729, 0.5425,
        0.0912, 0.0658, 0.1542};
    // clang-format on

    [[nodiscard]] double recallAfter(double days, double stability) const {
        return std::pow(1 + curveFactor() * days / stability, -w[20]);
    }

    [[nodiscard]] double daysUntilRecall(double recall, double stability) const {
        return stability * (std::pow(recall, -1 / w[20]) - 1) / curveFactor();
    }

    [[nodiscard]] Memory firstMemory(Rating rating, const FirstStabilities& first) const {
        return clamped(first.at(gradeOf(rating) - 1), firstDifficulty(rating));
    }

    [[nodiscard]] Memory nextMemory(Memory memory, int elapsedDays, Rating rating) const {
        const double moved = memory.difficulty - w[6] * (gradeOf(rating) - 3) * (10 - memory.difficulty) / 9;
        const double difficulty = w[7] * firstDifficulty(Rating::Easy) + (1 - w[7]) * moved;
        return clamped(nextStability(memory, elapsedDays, rating), difficulty);
    }

private:
    static int gradeOf(Rating rating) { return static_cast<int>(rating); }

    static Memory clamped(double stability, double difficulty) {
        return {std::clamp(stability, 0.001, 36500.0), std::clamp(difficulty, 1.0, 10.0)};
    }

    // Makes recall 0.9 after `stability` days.
    [[nodiscard]] double curveFactor() const { return std::pow(0.9, -1 / w[20]) - 1; }

    [[nodiscard]] double firstDifficulty(Rating rating) const {
        return w[4] + 1 - std::exp(w[5] * (gradeOf(rating) - 1));
    }

    [[nodiscard]] double sameDayStability(Memory memory, Rating rating) const {
        const double growth = std::exp(w[17] * (gradeOf(rating) - 3 + w[18])) * std::pow(memory.stability, -w[19]);
        return memory.stability * (rating == Rating::Again ? growth : std::max(growth, 1.0));
    }

    [[nodiscard]] double stabilityAfterLapse(Memory memory, double recall) const {
        const double relearnt = w[11] * std::pow(memory.difficulty, -w[12]) *
                                (std::pow(memory.stability + 1, w[13]) - 1) * std::exp(w[14] * (1 - recall));
        return std::min(relearnt, memory.stability / std::exp(w[17] * w[18]));
    }

    [[nodiscard]] double stabilityAfterPass(Memory memory, double recall, Rating rating) const {
        const std::array effort{w[15], 1.0, w[16]};
        const double growth = std::exp(w[8]) * (11 - memory.difficulty) * std::pow(memory.stability, -w[9]) *
                              (std::exp(w[10] * (1 - recall)) - 1) * effort.at(gradeOf(rating) - 2);
        return memory.stability * (1 + growth);
    }

    [[nodiscard]] double nextStability(Memory memory, int elapsedDays, Rating rating) const {
        if (elapsedDays <= 0) return sameDayStability(memory, rating);
        const double recall = recallAfter(elapsedDays, memory.stability);
        return rating == Rating::Again ? stabilityAfterLapse(memory, recall)
                                       : stabilityAfterPass(memory, recall, rating);
    }
};

}  // namespace ridgepoint
