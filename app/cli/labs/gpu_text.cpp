#include "app/cli/labs/gpu_report.h"

#include "base/text.h"
#include "drills/language/quantity_text.h"

#include <algorithm>
#include <cmath>

namespace ridgepoint::cli {
namespace {

std::string barText(double length) {
    constexpr double longest = 12;
    return std::string(length > 0 ? std::max(1L, std::lround(longest * std::min(length, 1.0))) : 0, '#');
}

std::string barsText(const TimingReport& report, const Console& console) {
    if (report.bars.size() < 2) return "";
    std::vector<Row> rows{
        {"", "", "", "", console.paint(Tone::Muted, "speed"), console.paint(Tone::Muted, report.subject)}};
    for (const TimeBar& bar : report.bars) {
        const Tone tone = bar.versus.empty() && bar.seconds > 0 ? Tone::Strong : Tone::Muted;
        rows.push_back({"  " + bar.name, bar.time, bar.rate, console.paint(Tone::Muted, bar.origin),
                        console.paint(tone, barText(bar.length)), bar.versus});
    }
    return table(rows, "lrrllr");
}

std::string sweepText(const Sweep& sweep, const Console& console) {
    Row heading{"  " + sweep.sizeName};
    std::map<double, Row> bySize;
    for (const SweepLine& line : sweep.lines) {
        for (const auto& [size, value] : line.points) {
            Row& row = bySize.try_emplace(size, Row{numberText(size)}).first->second;
            row.resize(heading.size());
            row.push_back(sweep.valueText(value));
        }
        heading.push_back(line.name);
    }
    std::vector<Row> rows{heading};
    for (const auto& [size, row] : bySize) rows.push_back(row);
    return fmt::format("\n{}\n{}", console.paint(Tone::Strong, sweep.title),
                       table(rows, std::string(heading.size(), 'r')));
}

// Each figure on a line, with what it means under it.
std::string explainedText(std::string_view title, const std::vector<NsightFigure>& figures, const Console& console) {
    if (figures.empty()) return "";
    std::vector<Row> rows;
    for (const NsightFigure& figure : figures)
        rows.push_back({"    " + figure.name, figure.text, barText(figure.share.value_or(0))});
    const std::vector<std::string> lines = split(table(rows, "lr"), '\n');
    std::string text = wrapped(title, 2);
    for (std::size_t index = 0; index < figures.size(); ++index) {
        text += lines[index] + "\n" + wrapped(console.paint(Tone::Muted, figures[index].explanation()), 6);
    }
    return text;
}

std::string countersText(const std::vector<NsightFigure>& counters) {
    const bool isCompared = std::ranges::any_of(counters, [](const auto& each) { return !each.simulated.empty(); });
    std::vector<Row> rows{{"  Counters that are not zero", "measured", isCompared ? "simulated" : ""}};
    for (const NsightFigure& counter : counters)
        if (counter.isTelling()) rows.push_back({"    " + counter.name, counter.text, counter.simulated});
    return rows.size() == 1 ? "" : table(rows, "lrr");
}

}  // namespace

std::string timingText(const TimingReport& report, const Console& console) {
    std::string text = console.paint(Tone::Strong, report.title) + "\n";
    if (!report.headline.empty()) text += wrapped(report.headline);
    for (const std::string& warning : report.warnings) text += wrapped(console.paint(Tone::Warning, warning));
    if (!report.setting.empty()) text += wrapped(console.paint(Tone::Muted, report.setting));
    text += barsText(report, console);
    for (const std::string& note : report.notes) text += wrapped(note);
    return report.sweep ? text + sweepText(*report.sweep, console) : text;
}

std::string nsightText(const NsightReport& report, const Console& console) {
    std::string text = console.paint(Tone::Strong, report.title) + "\n";
    for (std::size_t index = 0; index < std::min(report.kernels.size(), nsightKernelsShown); ++index) {
        const NsightKernel& kernel = report.kernels[index];
        text += (index > 0 ? "\n" : "") +
                wrapped(kernel.summary.empty() ? kernel.name : kernel.name + ": " + kernel.summary) +
                explainedText(nsightThroughputTitle, kernel.throughput, console) +
                explainedText(nsightStallsTitle, kernel.stalls, console) + countersText(kernel.counters);
    }
    return text + wrapped(console.paint(Tone::Muted, report.note));
}

}  // namespace ridgepoint::cli
