#include "labs/grade/analysis.h"

#include "base/percent.h"
#include "base/text.h"
#include "drills/language/quantity_text.h"
#include "labs/grade/access_pattern.h"
#include "labs/sim/observers/request_cost.h"

#include <cmath>
#include <set>

namespace ridgepoint::labs {
namespace {

using sim::Direction;
using sim::sectorBytes;
using sim::Space;
using sim::warpSize;

// Findings are ranked by a rough count of the memory transactions that each wastes.
class Findings {
public:
    Findings(const Profile& profile, const FactSheet& gpu) : m_profile(profile), m_gpu(gpu) {
        for (const Traffic& traffic : trafficOf(profile.run.counters))
            m_transactions += static_cast<double>(traffic.cost);
        m_transactions +=
            static_cast<double>(profile.run.counters.tmaLoadSectors + profile.run.counters.tmaStoreSectors);
    }

    std::vector<Finding> worstFirst() {
        for (const auto& [number, line] : m_profile.run.lines) {
            addTraffic(number, line);
            addAtomics(number, line, Space::Global, line.counters.globalAtomics, line.counters.globalAtomicRequests);
            addAtomics(number, line, Space::Shared, line.counters.sharedAtomics, line.counters.sharedAtomicRequests);
            addNarrowBoxes(number, line.counters);
            if (!loadsByTma()) addDivergence(number, line.counters);
            addPrivateCosts(number, line.counters);
        }
        addRereads();
        addIdleLoads();
        for (const KernelProfile& kernel : m_profile.kernels) addResources(kernel);
        if (!m_profile.kernels.empty()) addGrid(m_profile.kernels[0]);
        std::vector<Finding> all;
        for (const auto& [weight, finding] : m_found) all.push_back(finding);
        return all;
    }

private:
    template <class Weight>
    void add(Weight weight, Finding finding) {
        m_found.emplace(static_cast<double>(weight), std::move(finding));
    }

    // Such a kernel is meant to have few warps, and to leave its copies to single lanes.
    [[nodiscard]] bool loadsByTma() const {
        return m_profile.run.counters.tmaLoadSectors > m_profile.run.counters.globalLoadSectors;
    }

    void addNarrowBoxes(int number, const sim::Counters& line) {
        const std::int64_t sectors = line.tmaLoadSectors + line.tmaStoreSectors;
        const std::int64_t bytes = line.tmaLoadBytes + line.tmaStoreBytes;
        if (sectors == 0 || 4 * bytes > 3 * sectorBytes * sectors) return;
        add(sectors - bytes / sectorBytes,
            {"uncoalesced", number,
             fmt::format("the bulk copies use {} of the sectors that they move",
                         percentText(static_cast<double>(bytes) / static_cast<double>(sectorBytes * sectors))),
             "Make a box's rows longer, and start each on a multiple of 32 bytes."});
    }

    // Only where a block loads several times, so that it has a next stage to start.
    void addIdleLoads() {
        const sim::Counters& all = m_profile.run.counters;
        if (!loadsByTma() || all.tensorFlops == 0 || m_profile.flopsDuringCopies > 0) return;
        const KernelProfile& kernel = m_profile.kernels.at(0);
        const double blocks = static_cast<double>(kernel.grid.count()) * static_cast<double>(kernel.launches);
        if (static_cast<double>(all.tmaLoadBytes) < 2 * blocks * static_cast<double>(m_profile.run.mostInFlight.bytes))
            return;
        add(m_transactions / 4,
            {"no_overlap", 0, "a block never multiplies while one of its bulk loads is in flight",
             "Start the next stage's load before you wait for this one's, with an mbarrier for each stage."});
    }

    void addTraffic(int number, const sim::LineProfile& line) {
        for (const Traffic& traffic : trafficOf(line.counters)) {
            if (!traffic.isWasteful()) continue;
            const auto [cause, advice] = causeOfWaste(traffic, line);
            const std::int64_t waste = traffic.cost - traffic.idealCost;
            if (traffic.space == Space::Global)
                add(waste, {"uncoalesced", number,
                            fmt::format("{}s take {} sectors a request where {} would do: {}", traffic.verb(),
                                        traffic.each(traffic.cost), traffic.each(traffic.idealCost), cause),
                            advice});
            else
                add(waste, {"bank_conflicts", number,
                            fmt::format("shared {}s meet {}, {} a request: {}", traffic.verb(),
                                        counted(waste, "bank conflict"), traffic.each(waste), cause),
                            advice});
        }
    }

    void addAtomics(int number, const sim::LineProfile& line, Space space, std::int64_t atomics,
                    std::int64_t requests) {
        const sim::WarpPicture* request = worstRequest(line, space, Direction::Atomic);
        if (request == nullptr || atomics < 8 * requests) return;
        const std::vector<std::int64_t> offsets = activeOffsets(*request);
        const std::set distinct(offsets.begin(), offsets.end());
        if (4 * distinct.size() > offsets.size()) return;
        add(atomics - requests, {"atomics", number,
                                 fmt::format("{}, and {} lanes of a warp aim at {} of {}", counted(atomics, "atomic"),
                                             offsets.size(), counted(std::ssize(distinct), "word"), request->buffer),
                                 "Combine the lanes' values first, with shuffles, and let one lane make the atomic."});
    }

    void addDivergence(int number, const sim::Counters& line) {
        if (line.divergentBranches == 0) return;
        const sim::Counters& all = m_profile.run.counters;
        const std::int64_t idle = all.warpInstructions - all.threadInstructions / warpSize;
        // A split at the ragged edge of the grid happens in few warps, and is no finding.
        const KernelProfile& kernel = m_profile.kernels.at(0);
        const auto warps =
            static_cast<std::int64_t>(kernel.grid.count() * ((kernel.block.count() + warpSize - 1) / warpSize));
        if (4 * line.divergentBranches < warps || 4 * idle < all.warpInstructions) return;
        const double share = static_cast<double>(line.divergentBranches) / static_cast<double>(all.divergentBranches);
        add(share * static_cast<double>(idle) / 4,
            {"divergence", number,
             fmt::format(
                 "a warp splits here {}, and on average only {} of the 32 lanes run each instruction",
                 counted(line.divergentBranches, "time"),
                 numberText(static_cast<double>(all.threadInstructions) / static_cast<double>(all.warpInstructions))),
             "Make the condition the same for all 32 lanes of a warp, or keep the sides short."});
    }

    void addPrivateCosts(int number, const sim::Counters& line) {
        if (line.localBytes > 0)
            add(line.localBytes / sectorBytes,
                {"local_memory", number,
                 fmt::format("{} go to or from local memory, which lies in DRAM behind the caches",
                             quantityText(inBytes(static_cast<double>(line.localBytes)))),
                 "An array stays in registers only if every index is a constant once its loops are unrolled."});
        if (line.flops64 > 0 && m_profile.run.counters.flops32 > 0)
            add(line.flops64 / warpSize, {"double_precision", number,
                                          fmt::format("{} in double precision, in a kernel that also works in float",
                                                      counted(line.flops64, "operation")),
                                          "If that is not meant, write 0.5f for 0.5 and call the float functions."});
    }

    void addRereads() {
        const sim::Counters& all = m_profile.run.counters;
        const std::int64_t needed = all.globalBytesTouchedByLoads / sectorBytes;
        if (needed == 0 || all.globalLoadIdealSectors < 16 * needed) return;
        add((all.globalLoadIdealSectors - needed) / 4,
            {"rereads", 0,
             fmt::format("even fully coalesced, the loads would fetch each sector {} times",
                         numberText(static_cast<double>(all.globalLoadIdealSectors) / static_cast<double>(needed))),
             "The caches absorb some of that. Keep what is used again in registers or in shared memory."});
    }

    void addResources(const KernelProfile& kernel) {
        const KernelResources& resources = kernel.resources;
        if (resources.spillStoreBytes > 0)
            add(m_transactions / 4, {"spills", 0,
                                     fmt::format("ptxas spills registers in {}: {} bytes of stores and {} of loads",
                                                 resources.name, resources.spillStoreBytes, resources.spillLoadBytes),
                                     "Keep fewer values alive at once, or loosen __launch_bounds__."});
        if (kernel.occupancy.fraction < 0.25 && !loadsByTma())
            add(m_transactions / 8,
                {"occupancy", 0,
                 fmt::format("an SM holds only {} of {}, limited by {}", counted(kernel.occupancy.warpsPerSm, "warp"),
                             resources.name, joined(kernel.occupancy.limitedBy, " and ")),
                 "So few warps hide latency only if each keeps many loads in flight."});
    }

    void addGrid(const KernelProfile& kernel) {
        const auto threads = static_cast<std::int64_t>(kernel.block.count());
        const auto blocks = static_cast<std::int64_t>(kernel.grid.count());
        const double sms = m_gpu.figure("sms").value;
        if (const std::int64_t idle = (warpSize - threads % warpSize) % warpSize; idle > 0)
            add(m_transactions * static_cast<double>(idle) / static_cast<double>(threads + idle),
                {"partial_warps", 0,
                 fmt::format("a block of {} leaves {} of its last warp idle", counted(threads, "thread"),
                             counted(idle, "lane")),
                 "Make the block a multiple of 32 threads."});
        // Ranked last: a small grid is often only a small test.
        if (static_cast<double>(blocks) < sms)
            add(0, {"small_grid", 0,
                    fmt::format("the grid has {} for the {} SMs of the {}", counted(blocks, "block"), sms, m_gpu.name),
                    "At the real size, launch at least a few blocks for each SM."});
        else if (kernel.waves > 1 && kernel.waves / std::ceil(kernel.waves) < 0.75)
            add(0, {"tail_wave", 0,
                    fmt::format("the grid is {} waves, so the last one leaves most SMs short of work",
                                numberText(kernel.waves)),
                    "Size the grid to whole waves, or cut the work into more and smaller blocks."});
        else if (kernel.smUtilisation < 0.75)
            add(0, {"uneven_sms", 0,
                    fmt::format("the SMs get uneven shares of the work, and are busy for {} of the launch",
                                percentText(kernel.smUtilisation)),
                    "Cut the work into more and smaller blocks, or into the same amount for each SM."});
    }

    const Profile& m_profile;
    const FactSheet& m_gpu;
    double m_transactions = 0;
    std::multimap<double, Finding, std::greater<>> m_found;
};

}  // namespace

std::vector<Finding> findingsOf(const Profile& profile, const FactSheet& gpu) {
    return Findings(profile, gpu).worstFirst();
}

}  // namespace ridgepoint::labs
