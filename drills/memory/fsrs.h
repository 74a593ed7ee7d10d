#pragma once

#include <array>

namespace ridgepoint {

enum class Rating { Again = 1, Hard, Good, Easy };

// FSRS-6 with its default parameters.
struct Memory {
    double stability = 0;  // days until recall falls to 0.9
    double difficulty = 0;  // 1 to 10
};

// The stability after a first review rated Again, Hard, Good and Easy: w0 to w3, the parameters that are fitted.
using FirstStabilities = std::array<double, 4>;
constexpr FirstStabilities defaultStabilities{0.212, 1.2931, 2.3065, 8.2956};

[[nodiscard]] Memory firstMemory(Rating rating, const FirstStabilities& first = defaultStabilities);
[[nodiscard]] Memory nextMemory(Memory memory, int elapsedDays, Rating rating);
[[nodiscard]] double recallAfter(double days, double stability);
[[nodiscard]] double daysUntilRecall(double recall, double stability);

}  // namespace ridgepoint
