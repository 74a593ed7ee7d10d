#include "app/cli/labs/profile_report.h"

#include "app/study/labs/profile_figures.h"
#include "base/percent.h"
#include "base/text.h"
#include "drills/language/quantity_text.h"
#include "labs/grade/headline.h"

#include <algorithm>

namespace ridgepoint::cli {
namespace {

std::string printable(std::string_view text) {
    std::string safe = replaced(std::string(text), "\t", "    ");
    std::ranges::replace_if(safe, [](unsigned char byte) { return (byte < ' ' && byte != '\n') || byte == 0x7f; }, '?');
    return safe;
}

std::string excerpt(const std::vector<std::string>& lines, int line) {
    constexpr std::size_t widest = 160;
    if (line < 1 || line > std::ssize(lines)) return "";
    return fmt::format("{:>6} | {}\n", line, printable(trimmed(lines[line - 1]).substr(0, widest)));
}

std::string kernelText(const labs::KernelProfile& kernel) {
    const labs::KernelResources& resources = kernel.resources;
    return fmt::format("{}{}: grid {}, block {}, {}, {} of shared memory\n"
                       "  occupancy {} ({} an SM, limited by {}), {} waves, SMs busy {}\n",
                       resources.name, kernel.launches > 1 ? fmt::format(" ({} launches)", kernel.launches) : "",
                       shapeText(kernel.grid), shapeText(kernel.block), counted(resources.registers, "register"),
                       counted(resources.staticSharedBytes + kernel.dynamicSharedBytes, "byte"),
                       percentText(kernel.occupancy.fraction), counted(kernel.occupancy.warpsPerSm, "warp"),
                       joined(kernel.occupancy.limitedBy, " and "), numberText(kernel.waves),
                       shareText(kernel.smUtilisation));
}

std::vector<Row> counterRows(const labs::Profile& profile) {
    constexpr std::array shown{"global_load_requests",  "global_load_sectors",
                               "global_store_requests", "global_store_sectors",
                               "shared_load_conflicts", "shared_store_conflicts",
                               "tma_load_bytes",        "tma_store_bytes",
                               "stages_in_flight",      "wgmma_flops",
                               "global_atomics",        "shared_atomics",
                               "local_bytes",           "spill_store_bytes",
                               "divergent_branches",    "active_lanes_per_instruction"};
    std::vector<Row> rows;
    for (const labs::Measure& measure : measures(profile)) {
        const bool isTelling = measure.value.value != 0 || !measure.metric.empty();
        if (isTelling && std::ranges::find(shown, measure.name) != shown.end())
            rows.push_back({"  " + replaced(measure.name, "_", " "), numberText(measure.value.value), measure.metric});
    }
    return rows;
}

}  // namespace

std::string costedSource(std::string_view source, const labs::Profile& profile, SourceLines shown,
                         const Console& console) {
    std::vector<Row> rows;
    int number = 0;
    for (const std::string& line : split(source.substr(0, source.find_last_not_of('\n') + 1), '\n')) {
        const auto cost = std::ranges::find(profile.lineCosts, ++number, &labs::LineCost::line);
        const std::string code = "| " + printable(shown == SourceLines::All ? line : trimmed(line));
        if (cost != profile.lineCosts.end())
            rows.push_back({shareText(cost->share),
                            console.paint(cost->wasteful ? Tone::Warning : Tone::Muted, cost->text),
                            std::to_string(number), code});
        else if (shown == SourceLines::All)
            rows.push_back({"", "", std::to_string(number), code});
    }
    if (profile.lineCosts.empty()) return table(rows, "rlr");
    rows.insert(rows.begin(), {"share", "for each request", "line"});
    return table(rows, "rlr");
}

std::string totalsText(const labs::Profile& profile) {
    std::string text;
    for (const labs::KernelProfile& kernel : profile.kernels) text += kernelText(kernel);
    const labs::RooflinePoint& point = profile.roofline;
    return text + table(counterRows(profile), "lr") +
           wrapped(fmt::format("{} over {} touched is {} FLOP/B, so on the {} it is bound by {} and takes at least {}. "
                               "That is a floor from counts, not a timing.",
                               quantityText(inFlops(point.flops)), quantityText(inBytes(point.bytes)),
                               numberText(point.intensity), profile.gpu, point.memoryBound ? "memory" : "compute",
                               quantityText(inSeconds(point.leastSeconds))));
}

std::string findingsText(const labs::Profile& profile, const Console& console) {
    if (profile.findings.empty()) return "";
    std::string text = "\n" + console.paint(Tone::Strong, "Findings, worst first") + "\n";
    std::string_view advised;
    for (const labs::Finding& finding : profile.findings) {
        text += wrapped(finding.line > 0 ? fmt::format("line {}: {}", finding.line, finding.text) : finding.text, 2);
        if (advised != finding.advice) text += wrapped(console.paint(Tone::Muted, finding.advice), 4);
        advised = finding.advice;
    }
    return text;
}

std::string faultsText(const std::vector<sim::Fault>& faults, std::string_view source, const Console& console) {
    if (faults.empty()) return "";
    const std::vector<std::string> lines = split(source, '\n');
    std::string text = "\n" + console.paint(Tone::Bad, "Faults") + "\n";
    for (const sim::Fault& fault : faults) {
        text += wrapped(printable(labs::faultText(fault)), 2);
        for (const int line : fault.lines) text += excerpt(lines, line);
    }
    return text;
}

std::string diagnosticsText(const std::vector<labs::Diagnostic>& diagnostics, const std::filesystem::path& file,
                            std::string_view source) {
    const std::vector<std::string> lines = split(source, '\n');
    std::string text;
    for (const auto& [isError, line, column, message] : diagnostics)
        text += fmt::format("{}:{}{} {}: {}\n{}", file.string(), line > 0 ? fmt::format("{}:", line) : "",
                            column > 0 ? fmt::format("{}:", column) : "", isError ? "error" : "warning",
                            printable(message), excerpt(lines, line));
    return text;
}

std::string printedText(std::string_view output, const Console& console) {
    if (output.empty()) return "";
    return fmt::format("\n{}\n{}{}", console.paint(Tone::Strong, "Printed"), printable(output),
                       output.ends_with('\n') ? "" : "\n");
}

}  // namespace ridgepoint::cli
