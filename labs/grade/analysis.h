#pragma once

#include "labs/grade/profile.h"
#include "labs/runner/job.h"

// From a backend's counts to what a user is shown.
namespace ridgepoint::labs {

[[nodiscard]] Profile profileOf(const CallReport& call, const FactSheet& gpu);
// The figure of a GPU that bounds these FLOP: that of the units which did most of them.
[[nodiscard]] std::string peakFor(const sim::Counters& counters);
// Worst first.
[[nodiscard]] std::vector<Finding> findingsOf(const Profile& profile, const FactSheet& gpu);

// What one source line did in one direction of one memory.
struct Traffic {
    sim::Space space = sim::Space::Global;
    sim::Direction direction = sim::Direction::Load;
    std::int64_t requests = 0;
    std::int64_t cost = 0;  // sectors; in shared memory, a pass for each request and one more for each conflict
    std::int64_t idealCost = 0;

    [[nodiscard]] bool isWasteful() const;
    [[nodiscard]] const char* verb() const { return direction == sim::Direction::Load ? "load" : "store"; }
    // An average over the requests, in words.
    [[nodiscard]] std::string each(std::int64_t total) const;
};

// Only those with requests.
[[nodiscard]] std::vector<Traffic> trafficOf(const sim::Counters& counters);

}  // namespace ridgepoint::labs
