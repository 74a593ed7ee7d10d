#include "labs/grade/profile.h"

#include "labs/sim/observers/request_cost.h"

#include <cmath>

namespace ridgepoint::labs {
namespace {

Quantity plain(std::int64_t count) { return {static_cast<double>(count)}; }
Quantity bytes(std::int64_t count) { return inBytes(static_cast<double>(count)); }

double ratio(std::int64_t part, std::int64_t whole) {
    return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

Quantity withUnit(std::string_view counter, std::int64_t count) {
    if (counter.find("flops") != std::string_view::npos) return inFlops(static_cast<double>(count));
    return counter.find("bytes") == std::string_view::npos ? plain(count) : bytes(count);
}

std::vector<Measure> derived(const Profile& profile) {
    const sim::Counters& counters = profile.run.counters;
    const std::int64_t sectors = counters.globalLoadSectors + counters.globalStoreSectors;
    const std::int64_t requests = counters.globalLoadRequests + counters.globalStoreRequests;
    return {
        {"global_load_sectors_per_request",
         "l1tex__average_t_sectors_per_request_pipe_lsu_mem_global_op_ld.ratio",
         {ratio(counters.globalLoadSectors, counters.globalLoadRequests)}},
        {"global_store_sectors_per_request",
         "l1tex__average_t_sectors_per_request_pipe_lsu_mem_global_op_st.ratio",
         {ratio(counters.globalStoreSectors, counters.globalStoreRequests)}},
        {"bytes_per_request", "", inBytes(ratio(counters.globalLoadBytes + counters.globalStoreBytes, requests))},
        {"bytes_moved", "",
         bytes((sectors + counters.tmaLoadSectors + counters.tmaStoreSectors) * sim::sectorBytes +
               profile.copiedBytes)},
        {"bytes_touched", "", inBytes(profile.roofline.bytes)},
        {"submissions", "", plain(profile.submissions)},
        {"copied_bytes", "", bytes(profile.copiedBytes)},
        {"host_bytes", "", bytes(profile.hostBytes)},
        {"async_copy_bytes", "", bytes(profile.asyncCopyBytes)},
        {"flops_during_copies", "", inFlops(static_cast<double>(profile.flopsDuringCopies))},
        {"tma_bytes", "", bytes(counters.tmaLoadBytes + counters.tmaStoreBytes)},
        {"stages_in_flight", "", plain(profile.run.mostInFlight.stages)},
        {"tma_bytes_in_flight", "", bytes(profile.run.mostInFlight.bytes)},
        {"shared_conflicts", "", plain(counters.sharedLoadConflicts + counters.sharedStoreConflicts)},
        {"active_lanes_per_instruction",
         "smsp__thread_inst_executed_pred_on_per_inst_executed.ratio",
         {ratio(counters.threadInstructions, counters.warpInstructions)}},
        {"flops_total", "", inFlops(profile.roofline.flops)},
        {"arithmetic_intensity", "", {profile.roofline.intensity, {.bytes = -1, .flops = 1}}},
    };
}

std::vector<Measure> ofLaunches(const std::vector<KernelProfile>& kernels) {
    const KernelProfile kernel = kernels.empty() ? KernelProfile{.grid = {0}, .block = {0}} : kernels[0];
    const auto blocks = static_cast<std::int64_t>(kernel.grid.count());
    const auto threads = static_cast<std::int64_t>(kernel.block.count());
    std::int64_t launches = 0;
    for (const KernelProfile& each : kernels) launches += each.launches;
    return {
        {"launches", "", plain(launches)},
        {"grid_blocks", "launch__grid_size", plain(blocks)},
        {"block_threads", "launch__block_size", plain(threads)},
        {"grid_warps", "", {static_cast<double>(blocks) * std::ceil(static_cast<double>(threads) / sim::warpSize)}},
        {"registers_per_thread", "launch__registers_per_thread", plain(kernel.resources.registers)},
        {"spill_store_bytes", "", bytes(kernel.resources.spillStoreBytes)},
        {"spill_load_bytes", "", bytes(kernel.resources.spillLoadBytes)},
        {"stack_bytes", "", bytes(kernel.resources.stackBytes)},
        {"static_shared_bytes", "launch__shared_mem_per_block_static", bytes(kernel.resources.staticSharedBytes)},
        {"dynamic_shared_bytes", "launch__shared_mem_per_block_dynamic", bytes(kernel.dynamicSharedBytes)},
        {"blocks_per_sm", "", plain(kernel.occupancy.blocksPerSm)},
        {"theoretical_warps_per_sm", "sm__maximum_warps_avg_per_active_cycle", plain(kernel.occupancy.warpsPerSm)},
        {"occupancy", "", {kernel.occupancy.fraction}},
        {"waves", "launch__waves_per_multiprocessor", {kernel.waves}},
        {"sm_utilisation", "", {kernel.smUtilisation}},
    };
}

}  // namespace

std::vector<Measure> measures(const Profile& profile) {
    std::vector<Measure> all;
    for (const auto& [name, metric, field] : sim::counterNames())
        all.push_back({std::string(name), std::string(metric), withUnit(name, profile.run.counters.*field)});
    for (const auto& part : {derived(profile), ofLaunches(profile.kernels)})
        all.insert(all.end(), part.begin(), part.end());
    return all;
}

}  // namespace ridgepoint::labs
