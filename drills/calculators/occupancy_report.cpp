#include "drills/calculators/occupancy_report.h"

#include "base/text.h"
#include "drills/calculators/hardware.h"
#include "drills/language/quantity_text.h"
#include "drills/launch_limits.h"

#include <algorithm>

namespace ridgepoint {
namespace {

// The sums of occupancy(), as a person would write them; a test holds the two together.
Worksheet worksheetOf(const FactSheet& gpu, const BlockNeeds& needs) {
    Worksheet sheet;
    for (const char* figure : {"max_warps_per_sm", "max_blocks_per_sm", "registers_per_sm", "shared_per_sm"})
        sheet.give(figure, gpu.figure(figure));
    sheet.give("threads", needs.threads);
    sheet.give("registers", needs.registersPerThread);
    sheet.give("shared", inBytes(static_cast<double>(needs.sharedBytes)));
    sheet.give("reserved", gpu.figure("reserved_shared_per_block"));
    sheet.give("granule", inBytes(static_cast<double>(sharedGranule(gpu))));
    sheet.derive("warps", "Warps in a block", "ceil(threads / 32)");
    sheet.derive("by_warps", "Blocks that the warp slots hold", "floor(max_warps_per_sm / warps)");
    std::string limits = "by_warps";
    if (needs.registersPerThread > 0) {
        sheet.derive("warp_registers", "Registers of a warp, in units of 256", "ceil(32 * registers / 256) * 256");
        sheet.derive("by_registers", "Blocks that the registers hold, each quarter of the SM taking whole warps",
                     "floor(4 * floor(registers_per_sm / 4 / warp_registers) / warps)");
        limits += ", by_registers";
    }
    if (needs.sharedBytes > 0) {
        sheet.derive("block_shared", "Shared memory of a block, with the driver's part",
                     "ceil((shared + reserved) / granule) * granule");
        sheet.derive("by_shared", "Blocks that shared memory holds", "floor(shared_per_sm / block_shared)");
        limits += ", by_shared";
    }
    sheet.derive("resident", "Blocks on an SM", fmt::format("min({}, max_blocks_per_sm)", limits));
    sheet.derive("occupancy", "Occupancy", "resident * warps / max_warps_per_sm");
    return sheet;
}

struct Sweep {
    const char* title;
    std::int64_t BlockNeeds::* need;
    std::int64_t step;
    std::int64_t most;
    std::int64_t tickStep;
    double unit = 1;
};

// A staircase: each value holds back to the one before it.
Chart chartOf(const FactSheet& gpu, const BlockNeeds& needs, const Sweep& sweep) {
    const auto warpsAt = [&](std::int64_t value) {
        BlockNeeds changed = needs;
        changed.*sweep.need = value;
        return static_cast<double>(occupancy(gpu, changed).warpsPerSm);
    };
    const auto along = [&](std::int64_t value) { return static_cast<double>(value) / sweep.unit; };
    Chart chart{.title = "Occupancy against " + lowercase(sweep.title),
                .xTitle = sweep.title,
                .yTitle = "Warps on an SM",
                .curves = {{}},
                .marked = {"this case", {{along(needs.*sweep.need), warpsAt(needs.*sweep.need)}}},
                .limit = Chart::Level{"100%", gpu.figure("max_warps_per_sm").value}};
    for (std::int64_t from = 0; from < sweep.most; from += sweep.step) {
        const std::int64_t to = std::min(from + sweep.step, sweep.most);
        for (const std::int64_t value : {from, to}) chart.curves[0].points.emplace_back(along(value), warpsAt(to));
        if (from % sweep.tickStep == 0) chart.xTicks.push_back(along(from));
    }
    chart.xTicks.push_back(along(sweep.most));
    return chart;
}

DrillRecipe drillOf(const FactSheet& gpu, const BlockNeeds& needs, const Worksheet& sheet) {
    const auto near = [](std::int64_t own, std::int64_t step, std::int64_t most) {
        std::vector<double> values{static_cast<double>(own)};
        for (const std::int64_t value : {own - 2 * step, own - step, own + step, own + 2 * step})
            if (own > 0 && value > 0 && value <= most) values.push_back(static_cast<double>(value));
        return values;
    };
    DrillRecipe drill{
        .sheet = sheet,
        .topic = "occupancy",
        .title = "Your case: occupancy on " + gpu.name,
        .prompt =
            "An SM of " + gpu.name +
            " holds {{ max_warps_per_sm }} warps, {{ max_blocks_per_sm }} blocks, {{ registers_per_sm }} registers "
            "and {{ shared_per_sm | KiB }} of shared memory, of which the driver takes {{ reserved | KiB }} for each "
            "block. A block has {{ threads }} threads, {{ registers }} registers a thread and {{ shared | B }} of "
            "shared memory. How many blocks are resident?",
        .answer = "resident",
        .draws = {{"threads", near(needs.threads, 64, mostThreadsPerBlock)},
                  {"registers", near(needs.registersPerThread, 5, mostRegistersPerThread)},
                  {"shared", near(needs.sharedBytes, 4096, wholeCount(gpu.figure("max_shared_per_block").value))}},
        .slips = {{"resident * warps", "This counts warps, and a block has {{ warps }}."},
                  {"by_warps", "This is what the warp slots allow, and something else runs out first."}}};
    if (needs.registersPerThread > 0)
        drill.slips.push_back({"floor(registers_per_sm / (threads * registers))",
                               "This is plain division of the registers. They go to warps in units of 256, from four "
                               "quarters of the SM, and the other limits hold too."});
    if (needs.sharedBytes > 0)
        drill.slips.push_back({"floor(shared_per_sm / shared)",
                               "This is plain division of shared memory. A block takes {{ block_shared | B }}, and the "
                               "other limits hold too."});
    return drill;
}

// Empty for a block that is within the limits on any one block.
std::string limitPassed(const FactSheet& gpu, const BlockNeeds& needs) {
    if (needs.threads > mostThreadsPerBlock) return "a block has at most 1,024 threads";
    if (needs.registersPerThread > mostRegistersPerThread) return "a thread has at most 255 registers";
    const Quantity& mostShared = gpu.figure("max_shared_per_block");
    if (static_cast<double>(needs.sharedBytes) <= mostShared.value) return "";
    return fmt::format("a block has at most {} of shared memory", quantityText(mostShared, "KiB"));
}

}  // namespace

Report occupancyReport(const FactSheet& gpu, const BlockNeeds& needs) {
    const Occupancy result = occupancy(gpu, needs);
    const std::string limits = joined(result.limitedBy, " and ");
    Report report{
        .heading = fmt::format("{}: {}, {}, {} of shared memory", gpu.name, counted(needs.threads, "thread"),
                               counted(needs.registersPerThread, "register"),
                               quantityText(inBytes(static_cast<double>(needs.sharedBytes)))),
        .figures = {{"blocks_per_sm", std::int64_t{result.blocksPerSm}, "Blocks on an SM",
                     withThousands(result.blocksPerSm)},
                    {"warps_per_sm", std::int64_t{result.warpsPerSm}, "Warps on an SM",
                     withThousands(result.warpsPerSm)},
                    {"limited_by", result.limitedBy.front()},
                    {"all_limits", result.limitedBy},
                    {"occupancy", result.fraction, "Occupancy", numberText(100 * result.fraction) + "%",
                     "limited by " + limits}},
        .notes = {"As NVIDIA's cuda_occupancy.h, with the largest shared carve-out. Past 48 KiB a kernel must opt in."},
        .sources = {sourceOf(gpu, {"compute_capability", "max_warps_per_sm", "max_blocks_per_sm", "registers_per_sm",
                                   "shared_per_sm"})}};
    const std::string passed = limitPassed(gpu, needs);
    if (result.blocksPerSm == 0)
        report.warning = fmt::format("This launch cannot run: {}.",
                                     passed.empty() ? "one block needs more " + limits + " than an SM has" : passed);
    if (!passed.empty()) return report;

    const std::int64_t mostShared = wholeCount(gpu.figure("max_shared_per_block").value);
    for (const Sweep& sweep :
         {Sweep{"Threads in a block", &BlockNeeds::threads, 32, mostThreadsPerBlock, 128},
          Sweep{"Registers a thread", &BlockNeeds::registersPerThread, 8, mostRegistersPerThread, 32},
          Sweep{"Shared KiB a block", &BlockNeeds::sharedBytes, 512, mostShared, 32768, 1024}})
        report.charts.push_back(chartOf(gpu, needs, sweep));
    const Worksheet sheet = worksheetOf(gpu, needs);
    report.working = sheet.working();
    report.drill = drillOf(gpu, needs, sheet);
    return report;
}

}  // namespace ridgepoint
