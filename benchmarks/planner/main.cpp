// With "cores", prints the linear cores of varied users with the planner's choices, for against_highs.py.
// With "replan", prints the milliseconds that a plan for three interviews over 120 days takes.
#include "app/study/content.h"
#include "base/folders.h"
#include "curriculum/planning/workload.h"
#include "tests/curriculum/random_user.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <chrono>
#include <numeric>

namespace ridgepoint {
namespace {

const Day today = Day(std::chrono::January / 4 / 2027);

double valueOf(const CoreProblem& problem, const DoneBy& doneBy) {
    double value = 0;
    for (std::size_t task = 0; task < doneBy.size(); ++task) {
        const std::vector<double>& values = problem.tasks[task].values;
        value = std::accumulate(values.begin() + static_cast<std::ptrdiff_t>(doneBy[task]), values.end(), value);
    }
    return value;
}

// The baseline: the backlog as it stands, each task as soon as it fits, and none after the last date that wants it.
DoneBy inCurriculumOrder(const CoreProblem& problem) {
    const std::size_t never = problem.capacities.size();
    DoneBy doneBy(problem.tasks.size(), never);
    double spent = 0;
    for (std::size_t date = 0; date < never; ++date) {
        const double room =
            *std::min_element(problem.capacities.begin() + static_cast<std::ptrdiff_t>(date), problem.capacities.end());
        for (std::size_t index = 0; index < doneBy.size(); ++index) {
            const CoreTask& task = problem.tasks[index];
            const bool isWanted =
                *std::max_element(task.values.begin() + static_cast<std::ptrdiff_t>(date), task.values.end()) > 0;
            const bool isReady =
                std::ranges::all_of(task.needs, [&](std::size_t need) { return doneBy[need] <= date; });
            if (doneBy[index] < never || !isWanted || !isReady || spent + task.minutes > room) continue;
            doneBy[index] = date;
            spent += task.minutes;
        }
    }
    return doneBy;
}

// Users for whom all fits have nothing to choose, and are passed over.
void printCores(const Curriculum& curriculum, int users, std::uint64_t seed) {
    for (; users > 0; ++seed) {
        test::Dice dice(seed);
        const Progress progress = test::randomUser(curriculum, today, dice);
        const CoreProblem core = workload(curriculum, progress, {today}, timetable(curriculum, progress, {today})).core;
        const DoneBy chosen = choose(core);
        if (valueOf(core, chosen) > valueOf(core, DoneBy(chosen.size(), 0)) - 1e-9) continue;
        std::vector<std::string> tasks;
        for (const CoreTask& task : core.tasks)
            tasks.push_back(
                fmt::format(R"({{"minutes": {}, "needs": {}, "values": {}}})", task.minutes, task.needs, task.values));
        fmt::print(R"({{"seed": {}, "capacities": {}, "tasks": [{}], "planner": {}, "in_order": {}}})"
                   "\n",
                   seed, core.capacities, fmt::join(tasks, ", "), chosen, inCurriculumOrder(core));
        --users;
    }
}

void printReplanTimes(const Curriculum& curriculum) {
    for (const int minutes : {30, 60, 120}) {
        Progress progress;
        progress.interviews = {{1, "nvidia", "libraries", today + Days(40)},
                               {2, "jane-street", "ml-performance", today + Days(80)},
                               {3, "nvidia", "inference-server", today + Days(120)}};
        progress.availability.usualMinutes = minutes;
        std::vector<double> times;
        for (int run = 0; run < 15; ++run) {
            const auto start = std::chrono::steady_clock::now();
            const Plan plan = makePlan(curriculum, progress, {today});
            times.push_back(
                std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
        }
        fmt::print("{} {:.2f}\n", minutes, std::ranges::min(times));
    }
}

}  // namespace
}  // namespace ridgepoint

int main(int count, char** words) {
    using namespace ridgepoint;
    const std::vector<std::string> given(words + 1, words + count);
    const Content content = loadContent({shippedDataFolder()});
    if (given.size() == 3 && given[0] == "cores") {
        printCores(content.curriculum, std::stoi(given[1]), std::stoull(given[2]));
    } else if (given == std::vector<std::string>{"replan"}) {
        printReplanTimes(content.curriculum);
    } else {
        fmt::print(stderr, "Usage: planner-benchmark cores USERS FIRST_SEED | replan\n");
        return 2;
    }
}
