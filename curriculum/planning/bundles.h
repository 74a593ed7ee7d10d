#pragma once

#include "curriculum/planning/linear_core.h"

namespace ridgepoint {

// A task of the linear core with all that it needs. Gates are named apart, and do not count towards its minutes.
struct Bundle {
    std::size_t head = 0;
    std::vector<std::size_t> members;  // the head among them
    std::vector<std::size_t> gates;
};

struct RankedBundle {
    const Bundle* bundle = nullptr;
    double gainPerMinute = 0;  // once those before it are done
};

class Bundles {
public:
    // The problem must outlive it.
    explicit Bundles(const CoreProblem& problem);

    [[nodiscard]] const std::vector<Bundle>& all() const { return m_bundles; }
    // What the task earns if it is done by that date; 0 past the last.
    [[nodiscard]] double earned(std::size_t task, std::size_t date) const { return m_earned[task * m_stride + date]; }
    // Best first, by what is gained over doing them for a later date, whose minutes cost `prices`. A date that
    // has no price is no way out.
    [[nodiscard]] std::vector<RankedBundle> ranked(std::size_t date, const std::vector<double>& prices) const;

private:
    [[nodiscard]] double gainPerMinute(const Bundle& bundle, const std::vector<char>& isTaken, std::size_t date,
                                       const std::vector<double>& prices) const;

    const CoreProblem& m_problem;
    std::size_t m_stride;
    std::vector<double> m_earned;
    std::vector<Bundle> m_bundles;
    std::vector<std::vector<std::size_t>> m_bundlesWith;  // by task
};

}  // namespace ridgepoint
