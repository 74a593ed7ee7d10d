#include "app/gui/workbench/profile_views.h"

#include "app/gui/pages/entries.h"
#include "app/gui/pages/phrases.h"
#include "app/gui/workbench/pictures.h"
#include "app/gui/workbench/wording.h"
#include "app/study/labs/profile_figures.h"
#include "base/text.h"
#include "drills/language/quantity_text.h"

#include <bit>

namespace ridgepoint::gui {
namespace {

QBoxLayout* requestView(const sim::WarpPicture& request) {
    const bool isShared = request.space == sim::Space::Shared;
    const bool isIdeal = request.cost <= request.idealCost;
    const std::array<std::string_view, 3> directions{"load", "store", "atomic"};
    const std::string title = fmt::format("{} {}", isShared ? "Shared" : "Global",
                                          directions.at(static_cast<std::size_t>(request.direction)));
    const std::string cost = isShared ? fmt::format("{} {}", request.cost, request.cost == 1 ? "pass" : "passes")
                                      : counted(request.cost, "sector");
    return column({row({grown(paragraph(title, Type::Strong)),
                        badge(isIdeal ? cost : fmt::format("{}; {} would do", cost, request.idealCost),
                              isIdeal ? Tone::Pass : Tone::Warn)}),
                   caption(dotted({request.buffer, fmt::format("{} B a lane", request.bytesPerLane),
                                   fmt::format("block {}, warp {}", request.block, request.warp)})),
                   requestPicture(request)},
                  space::tight);
}

QBoxLayout* lanesView(const sim::LineProfile& line) {
    if (line.branchActive != 0)
        return column({paragraph("Divergent branch", Type::Strong),
                       caption(fmt::format("{} of {} lanes took it (filled); the two sides run in turn.",
                                           std::popcount(line.branchTaken), std::popcount(line.branchActive))),
                       lanesPicture(line.branchTaken, line.branchActive)},
                      space::tight);
    const int fewest = std::popcount(line.fewestLanes);
    return column({paragraph("Active lanes", Type::Strong),
                   caption(fewest == 32 ? "All 32 always ran this line together."
                                        : fmt::format("At times only {} of 32 ran this line together.", fewest)),
                   lanesPicture(line.fewestLanes, 0)},
                  space::tight);
}

QBoxLayout* kernelView(const labs::KernelProfile& kernel) {
    const auto sharedBytes = static_cast<double>(kernel.resources.staticSharedBytes + kernel.dynamicSharedBytes);
    return column({paragraph(dotted({kernel.resources.name,
                                     kernel.launches > 1 ? fmt::format("{} launches", kernel.launches) : ""}),
                             Type::Strong),
                   factRow("Grid", shapeText(kernel.grid)), factRow("Block", shapeText(kernel.block)),
                   factRow("Registers a thread", withThousands(kernel.resources.registers)),
                   factRow("Shared memory a block", quantityText(inBytes(sharedBytes))),
                   factRow("Occupancy, limited by " + joined(kernel.occupancy.limitedBy, " and "),
                           numberText(100 * kernel.occupancy.fraction) + "%"),
                   factRow("Waves", numberText(kernel.waves)), factRow("SMs busy", shareText(kernel.smUtilisation))},
                  space::tight);
}

}  // namespace

Pieces warpView(const labs::Profile& profile, int runLine, const LineChooser& choose) {
    Pieces pieces;
    if (const auto line = profile.run.lines.find(runLine); runLine > 0 && line != profile.run.lines.end()) {
        pieces.emplace_back(paragraph(fmt::format("Line {}, at its worst", runLine), Type::Heading));
        for (const sim::WarpPicture& request : line->second.worstRequests) pieces.emplace_back(requestView(request));
        pieces.emplace_back(lanesView(line->second));
    } else {
        pieces.emplace_back(
            paragraph("No warp ran this line. Click another, or pick one here.", Type::Body, Tone::Muted));
    }
    Pieces lines;
    for (const labs::LineCost& cost : profile.lineCosts)
        lines.emplace_back(entryRow({cost.wasteful ? "warning" : "right",
                                     fmt::format("Line {}", cost.line),
                                     cost.text,
                                     {figure(shareText(cost.share), 40)},
                                     cost.wasteful ? Tone::Warn : Tone::Muted},
                                    [choose, line = cost.line] { choose(line); }));
    pieces.emplace_back(titledIfAny("Each line's share of the memory transactions", lines, 0));
    return pieces;
}

Pieces profileView(const labs::Profile& profile) {
    const labs::RooflinePoint& point = profile.roofline;
    Pieces pieces{
        column({row({grown(paragraph(profile.gpu, Type::Heading)),
                     point.memoryBound ? badge("Memory-bound", Tone::Memory) : badge("Compute-bound", Tone::Compute)}),
                rooflinePicture(point), factRow("Arithmetic", quantityText(inFlops(point.flops))),
                factRow("Least traffic", quantityText(inBytes(point.bytes))),
                factRow("No faster than", quantityText(inSeconds(point.leastSeconds))),
                caption("A floor from simulated counts, not a measured time.")},
               space::tight)};
    for (const labs::KernelProfile& kernel : profile.kernels) pieces.emplace_back(kernelView(kernel));
    Pieces counters;
    for (const labs::Measure& measure : labs::measures(profile)) {
        if (measure.value.value == 0) continue;
        QWidget* line = group(factRow(titleOfName(measure.name), quantityText(measure.value)));
        setPlainToolTip(line, measure.metric);
        counters.emplace_back(line);
    }
    pieces.emplace_back(titledIfAny("Counters that are not zero, simulated", counters, space::tight));
    return pieces;
}

}  // namespace ridgepoint::gui
