#include "labs/grade/analysis.h"

#include "base/text.h"
#include "drills/language/quantity_text.h"
#include "labs/runner/gpu_figures.h"
#include "labs/sim/observers/request_cost.h"

#include <algorithm>

namespace ridgepoint::labs {
namespace {

using sim::Direction;
using sim::Space;

KernelProfile kernelProfile(const KernelLaunches& launches, const FactSheet& gpu) {
    const LaunchShape& shape = launches.busiest;
    const Occupancy occupancy = occupancyOf(gpu, launches.resources, shape);
    const double sms = gpu.figure("sms").value;
    const double resident = occupancy.blocksPerSm * sms;
    const double slots = launches.longestSmInstructions * sms;
    return {.resources = launches.resources,
            .launches = launches.count,
            .grid = shape.grid,
            .block = shape.block,
            .dynamicSharedBytes = static_cast<std::int64_t>(shape.dynamicShared),
            .occupancy = occupancy,
            .waves = resident > 0 ? static_cast<double>(shape.grid.count()) / resident : 0,
            .smUtilisation = slots > 0 ? static_cast<double>(launches.warpInstructions) / slots : 0};
}

RooflinePoint rooflineOf(const CallReport& call, const FactSheet& gpu) {
    const sim::Counters& counters = call.run.counters;
    // Every GPU in the facts has a 16-bit peak, which stands in where fp32 is unknown.
    const std::string peak = gpu.figures.contains(peakFor(counters)) ? peakFor(counters) : "fp16";
    RooflinePoint point{.flops = static_cast<double>(counters.flops()),
                        .bytes = static_cast<double>(counters.globalBytesTouchedByLoads +
                                                     counters.globalBytesTouchedByStores + call.copiedBytes),
                        .peakFlopsPerSecond = gpu.figure(peak).value,
                        .bytesPerSecond = gpu.figure("bandwidth").value};
    const double memorySeconds = point.bytes / point.bytesPerSecond;
    const double computeSeconds = point.flops / point.peakFlopsPerSecond;
    point.intensity = point.bytes > 0 ? point.flops / point.bytes : 0;
    point.leastSeconds = std::max(memorySeconds, computeSeconds);
    point.memoryBound = memorySeconds >= computeSeconds;
    return point;
}

std::string costText(const Traffic& traffic) {
    if (traffic.space == Space::Global)
        return fmt::format("{} {} sectors{}", traffic.verb(), traffic.each(traffic.cost),
                           traffic.isWasteful() ? fmt::format(" ({} would do)", traffic.each(traffic.idealCost)) : "");
    if (traffic.cost == traffic.idealCost) return fmt::format("shared {}", traffic.verb());
    return fmt::format("shared {} +{} conflicts", traffic.verb(), traffic.each(traffic.cost - traffic.idealCost));
}

LineCost lineCost(int line, const sim::Counters& counters) {
    LineCost cost{.line = line};
    std::vector<std::string> parts;
    const std::int64_t atomics = counters.globalAtomics + counters.sharedAtomics;
    std::int64_t transactions = atomics + counters.localBytes / sim::sectorBytes;
    for (const Traffic& traffic : trafficOf(counters)) {
        parts.push_back(costText(traffic));
        transactions += traffic.cost;
        cost.wasteful = cost.wasteful || traffic.isWasteful();
    }
    const auto addCopies = [&](std::string_view verb, std::int64_t copies, std::int64_t sectors) {
        if (copies > 0)
            parts.push_back(fmt::format("TMA {} {} sectors", verb,
                                        numberText(static_cast<double>(sectors) / static_cast<double>(copies))));
        transactions += sectors;
    };
    addCopies("load", counters.tmaLoadRequests, counters.tmaLoadSectors);
    addCopies("store", counters.tmaStoreRequests, counters.tmaStoreSectors);
    if (atomics > 0) parts.push_back(counted(atomics, "atomic"));
    if (counters.localBytes > 0) parts.emplace_back("local memory");
    if (counters.divergentBranches > 0)
        parts.push_back(fmt::format("{} divergent", withThousands(counters.divergentBranches)));
    cost.text = replaced(joined(parts, ", "), " 1 sectors", " 1 sector");
    cost.share = static_cast<double>(transactions);
    return cost;
}

std::vector<LineCost> lineCostsOf(const sim::RunResult& run) {
    std::vector<LineCost> costs;
    double total = 0;
    for (const auto& [number, line] : run.lines) {
        const LineCost cost = lineCost(number, line.counters);
        total += cost.share;
        if (number > 0 && !cost.text.empty()) costs.push_back(cost);
    }
    for (LineCost& cost : costs) cost.share = total > 0 ? cost.share / total : 0;
    return costs;
}

}  // namespace

// One sector more in four, as from a ragged row, is the least that is worth a word.
bool Traffic::isWasteful() const {
    return space == Space::Shared ? cost > idealCost : 5 * cost >= 6 * idealCost && cost > idealCost;
}

std::string Traffic::each(std::int64_t total) const {
    return numberText(static_cast<double>(total) / static_cast<double>(requests));
}

std::vector<Traffic> trafficOf(const sim::Counters& counters) {
    std::vector<Traffic> all{
        {Space::Global, Direction::Load, counters.globalLoadRequests, counters.globalLoadSectors,
         counters.globalLoadIdealSectors},
        {Space::Global, Direction::Store, counters.globalStoreRequests, counters.globalStoreSectors,
         counters.globalStoreIdealSectors},
        {Space::Shared, Direction::Load, counters.sharedLoadRequests,
         counters.sharedLoadRequests + counters.sharedLoadConflicts, counters.sharedLoadRequests},
        {Space::Shared, Direction::Store, counters.sharedStoreRequests,
         counters.sharedStoreRequests + counters.sharedStoreConflicts, counters.sharedStoreRequests},
    };
    std::erase_if(all, [](const Traffic& traffic) { return traffic.requests == 0; });
    return all;
}

std::string peakFor(const sim::Counters& counters) {
    return 2 * counters.tensorFlops > counters.flops() ? "fp16" : "fp32";
}

Profile profileOf(const CallReport& call, const FactSheet& gpu) {
    Profile profile{.gpu = gpu.name,
                    .run = call.run,
                    .copiedBytes = call.copiedBytes,
                    .hostBytes = call.hostBytes,
                    .submissions = call.submissions,
                    .asyncCopyBytes = call.asyncCopyBytes,
                    .flopsDuringCopies = call.flopsDuringCopies,
                    .lineCosts = lineCostsOf(call.run),
                    .roofline = rooflineOf(call, gpu)};
    std::vector<KernelLaunches> kernels = call.kernels;
    std::ranges::stable_sort(kernels, std::greater(), &KernelLaunches::warpInstructions);
    for (const KernelLaunches& launches : kernels) profile.kernels.push_back(kernelProfile(launches, gpu));
    if (call.run.finished) profile.findings = findingsOf(profile, gpu);
    return profile;
}

}  // namespace ridgepoint::labs
