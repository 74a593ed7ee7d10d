#include "curriculum/planning/linear_core.h"

#include "curriculum/planning/bundles.h"

#include <algorithm>

namespace ridgepoint {
namespace {

constexpr double slack = 1e-9;
constexpr int mostSweeps = 6;
constexpr int pricingRounds = 4;
constexpr std::ptrdiff_t fewTasks = 80;  // in a choice so small, one task more or less shows
constexpr std::ptrdiff_t fewForFirstDate = 25;

bool isFeasible(const CoreProblem& problem, const DoneBy& doneBy) {
    std::vector<double> room = problem.capacities;
    for (std::size_t task = 0; task < doneBy.size(); ++task) {
        for (const std::size_t needed : problem.tasks[task].needs)
            if (doneBy[needed] > doneBy[task]) return false;
        for (std::size_t date = doneBy[task]; date < room.size(); ++date) room[date] -= problem.tasks[task].minutes;
    }
    return std::ranges::all_of(room, [](double minutes) { return minutes > -1e-6; });
}

// Puts each task off to the first date on which it earns, or on which one that needs it does.
DoneBy relaxed(const CoreProblem& problem, const DoneBy& doneBy) {
    const std::size_t never = problem.capacities.size();
    DoneBy latest(doneBy.size(), never);
    for (std::size_t index = doneBy.size(); index-- > 0;) {
        const CoreTask& task = problem.tasks[index];
        std::size_t date = doneBy[index];
        while (date < latest[index] && task.values[date] <= 0) ++date;
        latest[index] = std::min(latest[index], date);
        for (const std::size_t needed : task.needs) latest[needed] = std::min(latest[needed], latest[index]);
    }
    return latest;
}

// A local search over the dates of the gates. Each trial fills the minutes that its gates leave, greedily.
class Search {
public:
    explicit Search(const CoreProblem& problem)
        : m_problem(problem), m_bundles(problem), m_never(problem.capacities.size()), m_prices(m_never),
          m_cutOffs(m_never), m_ranked(m_never), m_room(m_never) {
        for (std::size_t task = 0; task < problem.tasks.size(); ++task)
            if (problem.tasks[task].isGate) m_gates.push_back(task);
        m_best = m_current = {DoneBy(problem.tasks.size(), m_never)};
        m_bestDoneBy = m_current.gates;
    }

    DoneBy run() {
        rank();
        keepIfBetter(m_current);
        sweepUntilStuck([&] { return moveGates(); });
        for (int round = 0; round < pricingRounds && m_never > 1; ++round) {
            reprice(round == 0 ? 1 : 0.5);
            moveGates();
        }
        m_current = m_best;
        m_prices = m_bestPrices;
        rank();
        const auto isDone = [&](std::size_t date) { return date < m_never; };
        const bool isSmall = std::ranges::count_if(m_bestDoneBy, isDone) < fewTasks ||
                             std::ranges::count(m_bestDoneBy, 0) < fewForFirstDate;
        sweepUntilStuck([&] { return moveGates() || (isSmall && (swapGates() || putBundlesFirst())); });
        return m_bestDoneBy;
    }

private:
    struct Trial {
        DoneBy gates;  // every other task is at "never"
        std::vector<std::pair<const Bundle*, std::size_t>> first{};  // taken for that date before the greedy fill
        double value = 0;
    };

    template <class Sweep>
    static void sweepUntilStuck(const Sweep& sweep) {
        for (int count = 0; count < mostSweeps; ++count)
            if (!sweep()) return;
    }

    void rank() {
        for (std::size_t date = 0; date < m_never; ++date) m_ranked[date] = m_bundles.ranked(date, m_prices);
    }

    // A date's minutes cost what the best bundle that it had no room for would have gained.
    void reprice(double step) {
        fill(m_current);
        for (std::size_t date = 0; date < m_never; ++date) m_prices[date] += step * (m_cutOffs[date] - m_prices[date]);
        rank();
        m_current.value = -1;
        keepIfBetter(m_current);
    }

    // With what it needs, or what needs it.
    void setGate(DoneBy& gates, std::size_t gate, std::size_t date) const {
        const bool isSooner = date < gates[gate];
        gates[gate] = date;
        if (isSooner) {
            for (const std::size_t needed : m_problem.tasks[gate].needs)
                if (gates[needed] > date) setGate(gates, needed, date);
            return;
        }
        for (const std::size_t other : m_gates)
            for (const std::size_t needed : m_problem.tasks[other].needs)
                gates[other] = std::max(gates[other], gates[needed]);
    }

    bool moveGates() {
        bool improved = false;
        for (const std::size_t gate : m_gates)
            for (std::size_t date = 0; date <= m_never; ++date) {
                if (m_current.gates[gate] == date) continue;
                m_trial = m_current;
                setGate(m_trial.gates, gate, date);
                improved = keepIfBetter(m_trial) || improved;
            }
        return improved;
    }

    bool swapGates() {
        bool improved = false;
        for (const std::size_t closed : m_gates)
            for (const std::size_t opened : m_gates) {
                const std::size_t date = m_current.gates[closed];
                if (date >= m_current.gates[opened]) continue;
                m_trial = m_current;
                setGate(m_trial.gates, closed, m_current.gates[opened]);
                setGate(m_trial.gates, opened, date);
                improved = keepIfBetter(m_trial) || improved;
            }
        return improved;
    }

    bool putBundlesFirst() {
        bool improved = false;
        for (const Bundle& bundle : m_bundles.all())
            for (std::size_t date = 0; date < m_bestDoneBy[bundle.head]; ++date) {
                if (m_problem.tasks[bundle.head].values[date] <= 0) continue;
                m_trial = m_current;
                m_trial.first.emplace(m_trial.first.begin(), &bundle, date);
                for (const std::size_t gate : bundle.gates)
                    if (m_trial.gates[gate] > date) setGate(m_trial.gates, gate, date);
                improved = keepIfBetter(m_trial) || improved;
            }
        return improved;
    }

    bool keepIfBetter(const Trial& trial) {
        const double value = fill(trial);
        if (value <= m_current.value + slack) return false;
        m_current = trial;
        m_current.value = value;
        if (value <= m_best.value) return true;
        m_best = m_current;
        m_bestDoneBy = m_doneBy;
        m_bestPrices = m_prices;
        return true;
    }

    // The trial's value, with its tasks in m_doneBy. Negative if its gates alone do not fit.
    double fill(const Trial& trial) {
        m_value = 0;
        m_room = m_problem.capacities;
        for (const std::size_t gate : m_gates) {
            m_value += m_bundles.earned(gate, trial.gates[gate]);
            for (std::size_t date = trial.gates[gate]; date < m_never; ++date)
                m_room[date] -= m_problem.tasks[gate].minutes;
        }
        for (std::size_t date = m_never - 1; date-- > 0;) m_room[date] = std::min(m_room[date], m_room[date + 1]);
        if (m_room.front() < -slack) return -1;
        m_doneBy = trial.gates;
        m_spent = 0;
        for (std::size_t date = 0; date < m_never; ++date) fillDate(trial, date);
        return m_value;
    }

    void fillDate(const Trial& trial, std::size_t date) {
        for (const auto& [bundle, by] : trial.first)
            if (by == date && isOpen(*bundle, date)) take(*bundle, date);
        m_cutOffs[date] = 0;
        for (const auto& [bundle, gain] : m_ranked[date])
            if (isOpen(*bundle, date) && !take(*bundle, date)) m_cutOffs[date] = std::max(m_cutOffs[date], gain);
    }

    [[nodiscard]] bool isOpen(const Bundle& bundle, std::size_t date) const {
        return m_doneBy[bundle.head] == m_never &&
               std::ranges::all_of(bundle.gates, [&](std::size_t gate) { return m_doneBy[gate] <= date; });
    }

    bool take(const Bundle& bundle, std::size_t date) {
        double minutes = 0;
        for (const std::size_t member : bundle.members)
            if (m_doneBy[member] == m_never) minutes += m_problem.tasks[member].minutes;
        if (m_spent + minutes > m_room[date] + slack) return false;
        m_spent += minutes;
        for (const std::size_t member : bundle.members) {
            if (m_doneBy[member] != m_never) continue;
            m_doneBy[member] = date;
            m_value += m_bundles.earned(member, date);
        }
        return true;
    }

    const CoreProblem& m_problem;
    Bundles m_bundles;
    std::size_t m_never;
    std::vector<std::size_t> m_gates;
    std::vector<double> m_prices;
    std::vector<double> m_cutOffs;
    std::vector<std::vector<RankedBundle>> m_ranked;  // by date
    Trial m_current;
    Trial m_best;
    DoneBy m_bestDoneBy;
    std::vector<double> m_bestPrices = m_prices;

    // Of the trial in hand; members so that thousands of trials allocate nothing.
    Trial m_trial;
    DoneBy m_doneBy;
    std::vector<double> m_room;
    double m_spent = 0;
    double m_value = 0;
};

}  // namespace

DoneBy choose(const CoreProblem& problem) {
    DoneBy everything = relaxed(problem, DoneBy(problem.tasks.size(), 0));
    return isFeasible(problem, everything) ? everything : relaxed(problem, Search(problem).run());
}

std::vector<std::size_t> byValuePerMinute(const CoreProblem& problem) {
    const Bundles bundles(problem);
    std::vector<std::size_t> order;
    std::vector<bool> isListed(problem.tasks.size());
    for (const RankedBundle& ranked : bundles.ranked(0, {}))
        for (const std::size_t member : ranked.bundle->members) {
            if (!isListed[member]) order.push_back(member);
            isListed[member] = true;
        }
    return order;
}

}  // namespace ridgepoint
