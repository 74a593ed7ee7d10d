#pragma once

#include <cstddef>
#include <vector>

// What to do when not all fits, with nothing of days or topics in it: a knapsack with prerequisites and several dates.
namespace ridgepoint {

struct CoreTask {
    double minutes = 0;
    std::vector<std::size_t> needs;  // tasks of lower index, which must be done by the same date
    std::vector<double> values;  // for each date, earned if it is done by then
    bool isGate = false;  // many tasks wait on it, as on a lesson; it needs only gates
};

struct CoreProblem {
    std::vector<double> capacities;  // the minutes from now to each date, less those reserved
    std::vector<CoreTask> tasks;
};

// For each task the index of the date by which it is done, or the number of dates if it is left out.
using DoneBy = std::vector<std::size_t>;

// Close to the most value, though not always at it. No task is due sooner than its value calls for.
[[nodiscard]] DoneBy choose(const CoreProblem& problem);

// The tasks that are no gates, by the value that each minute adds, best first. Those that earn only together
// stand together.
[[nodiscard]] std::vector<std::size_t> byValuePerMinute(const CoreProblem& problem);

}  // namespace ridgepoint
