#include "curriculum/planning/bundles.h"

#include <algorithm>
#include <queue>

namespace ridgepoint {
namespace {

void gather(const CoreProblem& problem, std::size_t task, Bundle& bundle) {
    const bool isGate = problem.tasks[task].isGate;
    std::vector<std::size_t>& list = isGate ? bundle.gates : bundle.members;
    if (std::ranges::count(list, task) > 0) return;
    list.push_back(task);
    if (isGate) return;
    for (const std::size_t needed : problem.tasks[task].needs) gather(problem, needed, bundle);
}

}  // namespace

Bundles::Bundles(const CoreProblem& problem)
    : m_problem(problem), m_stride(problem.capacities.size() + 1), m_earned(problem.tasks.size() * m_stride),
      m_bundlesWith(problem.tasks.size()) {
    for (std::size_t task = 0; task < problem.tasks.size(); ++task) {
        for (std::size_t date = m_stride - 1; date-- > 0;)
            m_earned[task * m_stride + date] = earned(task, date + 1) + problem.tasks[task].values[date];
        if (problem.tasks[task].isGate || earned(task, 0) <= 0) continue;
        Bundle& bundle = m_bundles.emplace_back(Bundle{task});
        gather(problem, task, bundle);
        for (const std::size_t member : bundle.members) m_bundlesWith[member].push_back(m_bundles.size() - 1);
    }
}

double Bundles::gainPerMinute(const Bundle& bundle, const std::vector<char>& isTaken, std::size_t date,
                              const std::vector<double>& prices) const {
    constexpr double tieBreak = 0.01;  // among those that could as well wait, the better go first
    double minutes = 1e-9;
    for (const std::size_t member : bundle.members)
        if (isTaken[member] == 0) minutes += m_problem.tasks[member].minutes;
    const auto earnedBy = [&](std::size_t by) {
        double sum = 0;
        for (const std::size_t member : bundle.members)
            if (isTaken[member] == 0) sum += earned(member, by);
        return sum;
    };
    double byWaiting = 0;
    for (std::size_t later = date + 1; later < prices.size(); ++later)
        byWaiting = std::max(byWaiting, earnedBy(later) - prices[later] * minutes);
    return ((1 + tieBreak) * earnedBy(date) - byWaiting) / minutes;
}

std::vector<RankedBundle> Bundles::ranked(std::size_t date, const std::vector<double>& prices) const {
    std::vector<char> isTaken(m_problem.tasks.size());
    std::vector<double> gains(m_bundles.size());
    // Bundles are counted from the end, so that of equals the earliest comes first.
    std::priority_queue<std::pair<double, std::size_t>> best;
    const auto weigh = [&](std::size_t index) {
        if (isTaken[m_bundles[index].head] != 0) return;
        gains[index] = gainPerMinute(m_bundles[index], isTaken, date, prices);
        best.emplace(gains[index], m_bundles.size() - index);
    };
    for (std::size_t index = 0; index < m_bundles.size(); ++index) weigh(index);

    std::vector<RankedBundle> order;
    std::vector<char> isRanked(m_bundles.size());
    while (!best.empty()) {
        const double gain = best.top().first;
        const std::size_t index = m_bundles.size() - best.top().second;
        best.pop();
        if (isRanked[index] != 0 || gain != gains[index] || gain <= 0) continue;
        isRanked[index] = 1;
        order.push_back({&m_bundles[index], gain});
        for (const std::size_t member : m_bundles[index].members) isTaken[member] = 1;
        for (const std::size_t member : m_bundles[index].members) std::ranges::for_each(m_bundlesWith[member], weigh);
    }
    return order;
}

}  // namespace ridgepoint
