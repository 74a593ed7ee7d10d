#include "labs/grade/gpu/nsight.h"

#include "base/text.h"
#include "labs/grade/profile.h"

#include <array>

namespace ridgepoint::labs {
namespace {

constexpr auto shares = std::to_array<ShareMetric>({
    {"dram_throughput", "DRAM throughput", "gpu__dram_throughput.avg.pct_of_peak_sustained_elapsed",
     "How busy device memory was. Near 90%, only moving fewer bytes helps."},
    {"l2_throughput", "L2 throughput", "lts__throughput.avg.pct_of_peak_sustained_elapsed",
     "How busy L2 was. Well above DRAM's, the same data is read again, or sectors are partly used."},
    {"l1_throughput", "L1 throughput", "l1tex__throughput.avg.pct_of_peak_sustained_active",
     "How busy L1 and shared memory were. Scattered accesses and bank conflicts raise it."},
    {"sm_throughput", "SM throughput", "sm__throughput.avg.pct_of_peak_sustained_elapsed",
     "How busy the SM's busiest part was: issue, arithmetic, or the load and store unit."},
    {"tensor_pipe", "Tensor cores active", "sm__pipe_tensor_cycles_active.avg.pct_of_peak_sustained_active",
     "The cycles in which the tensor cores had work."},
    {"l2_hit_rate", "L2 hit rate", "lts__t_sector_hit_rate.pct",
     "The sectors that L2 served without DRAM. Stores count as hits."},
    {"achieved_occupancy", "Achieved occupancy", "sm__warps_active.avg.pct_of_peak_sustained_active",
     "The warps that were resident, of the most an SM holds. Short blocks and a tail lower it."},
});

constexpr auto reasons = std::to_array<StallReason>({
    {"long_scoreboard", "Waiting for a global or local load.", "Put more loads in flight, or load less."},
    {"short_scoreboard", "Waiting for shared memory, a shuffle or a special function.", "Look for bank conflicts."},
    {"lg_throttle", "The queue for global and local accesses is full.", "Use fewer and wider ones."},
    {"mio_throttle", "The queue for shared memory and special functions is full.", "Use fewer and wider accesses."},
    {"tex_throttle", "The queue for texture and surface instructions is full."},
    {"math_pipe_throttle", "The arithmetic unit that it needs is busy: the kernel is bound by that kind of maths."},
    {"gmma", "Waiting for the warpgroup's wgmma instructions."},
    {"barrier", "Waiting at a barrier for the block's other warps.", "Even out the work before it."},
    {"membar", "Waiting at a fence for its earlier memory operations."},
    {"drain", "The warp has ended, and waits for its stores to leave."},
    {"wait", "Waiting the fixed latency of the instruction before.", "Independent instructions hide it."},
    {"branch_resolving", "Waiting for the target of a branch."},
    {"no_instruction", "Waiting for its next instruction to be fetched: a very short kernel, or very long code."},
    {"imc_miss", "Waiting for constant memory, such as the kernel's arguments when first read."},
    {"dispatch_stall", "The dispatcher held the instruction back, as when register banks conflict."},
    {"sleeping", "Asleep, or blocked at an mbarrier."},
    {"misc", "Waiting for a reason that has no counter of its own."},
    {"not_selected", "Ready, but another warp was picked.", "There are warps to spare."},
    {"selected", "Issuing an instruction: no stall."},
});

}  // namespace

std::vector<std::string> metricsIn(std::string_view pattern) {
    if (pattern.empty()) return {};
    const std::size_t open = pattern.find('{');
    const std::size_t close = pattern.find('}');
    if (open == std::string_view::npos || close == std::string_view::npos) return {std::string(pattern)};
    std::vector<std::string> metrics;
    for (const std::string& choice : split(pattern.substr(open + 1, close - open - 1), ','))
        metrics.push_back(std::string(pattern.substr(0, open)).append(choice).append(pattern.substr(close + 1)));
    return metrics;
}

std::span<const ShareMetric> shareMetrics() { return shares; }

std::string StallReason::metric() const {
    return std::string("smsp__average_warps_issue_stalled_").append(id).append("_per_issue_active.ratio");
}

std::span<const StallReason> stallReasons() { return reasons; }

std::vector<std::string> nsightMetrics() {
    std::vector<std::string> metrics{std::string(durationMetric), std::string(dramReadMetric),
                                     std::string(dramWriteMetric), std::string(warpCyclesMetric)};
    for (const Measure& measure : measures(Profile{}))
        for (std::string& metric : metricsIn(measure.metric)) metrics.push_back(std::move(metric));
    for (const ShareMetric& share : shares) metrics.emplace_back(share.metric);
    for (const StallReason& reason : reasons) metrics.push_back(reason.metric());
    return metrics;
}

}  // namespace ridgepoint::labs
