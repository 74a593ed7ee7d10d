#include "app/gui/workbench/timing_views.h"

#include "app/gui/charts/plot.h"
#include "app/gui/pages/entries.h"
#include "app/gui/pages/phrases.h"
#include "app/gui/widgets/meters.h"
#include "app/gui/workbench/run_views.h"

#include <algorithm>

namespace ridgepoint::gui {
namespace {

QBoxLayout* barView(const TimeBar& bar, const std::string& subject) {
    const bool isSubject = bar.versus.empty() && bar.seconds > 0;
    const Type type = isSubject ? Type::Strong : Type::Body;
    QBoxLayout* heading = row(
        {grown(paragraph(bar.name, type)), atTop(label(bar.time, type, bar.seconds > 0 ? Tone::Text : Tone::Muted))});
    if (bar.seconds <= 0) return heading;
    const bool isOnPaper = bar.kind == TimeBar::Kind::Limit || bar.kind == TimeBar::Kind::Prediction;
    const Tone tone = isSubject ? Tone::Accent : isOnPaper ? Tone::Outline : Tone::Muted;
    return column({heading, progressBar(bar.length, tone),
                   row({grown(caption(dotted({capitalised(bar.origin), bar.rate}))),
                        atTop(label(isSubject ? "" : subject + " " + bar.versus, Type::Caption, Tone::Muted))})},
                  space::hair);
}

QBoxLayout* sweepView(const Sweep& sweep) {
    Plot plot{.title = sweep.title,
              .x = {.title = capitalised(sweep.sizeName)},
              .y = {.tickText = [sweep](double value) { return value > 0 ? sweep.valueText(value) : "0"; }}};
    for (const SweepLine& line : sweep.lines) {
        // The pane is narrow, and the bars below have the whole of "Beyond: its title".
        const std::string label = line.name.substr(0, line.name.find(':'));
        Series series{.label = sweep.lines.size() > 1 ? label : "", .tone = seriesTone(plot.series.size())};
        for (const auto& [size, value] : line.points) series.points.emplace_back(size, value);
        constexpr double wideRange = 20;
        const bool isWide = !line.points.empty() && line.points.front().first > 0 &&
                            line.points.back().first > wideRange * line.points.front().first;
        plot.x.isLogarithmic = plot.x.isLogarithmic || isWide;
        if (isWide) {
            plot.x.least = std::min(plot.x.least.value_or(line.points.front().first), line.points.front().first);
            plot.x.most = std::max(plot.x.most.value_or(0), line.points.back().first);
        }
        plot.series.push_back(std::move(series));
    }
    // Else a time that grows in step with the size would look as if it exploded.
    plot.y.isLogarithmic = plot.x.isLogarithmic && !sweep.isBandwidth;
    if (sweep.limit > 0) plot.references.push_back({"On paper", sweep.limit});
    return column({paragraph(sweep.title, Type::CaptionStrong, Tone::Muted), named("sweep", plotView(plot, 220))});
}

QWidget* reportView(const TimingReport& report) {
    Pieces pieces{column({paragraph(report.title, Type::CaptionStrong, Tone::Muted),
                          paragraphIfAny(report.headline, report.bars.empty() ? Type::Body : Type::Heading),
                          paragraphIfAny(report.setting, Type::Caption, Tone::Muted)},
                         space::tight)};
    for (const std::string& warning : report.warnings) pieces.emplace_back(notice(Tone::Warn, warning));
    if (report.sweep) pieces.emplace_back(sweepView(*report.sweep));
    if (report.bars.size() > 1) {
        Pieces bars;
        for (const TimeBar& bar : report.bars) bars.emplace_back(barView(bar, capitalised(report.subject)));
        pieces.emplace_back(titledIfAny("Speed: longer is faster", bars, space::near));
    }
    for (const std::string& note : report.notes) pieces.emplace_back(caption(note));
    return group(column(pieces, space::apart));
}

QBoxLayout* explainedView(std::string_view title, const std::vector<NsightFigure>& figures, Tone tone) {
    Pieces rows;
    for (const NsightFigure& each : figures) {
        QWidget* line =
            group(column({row({grown(paragraph(each.name)), atTop(label(each.text))}),
                          each.share ? progressBar(*each.share, tone) : nullptr, caption(each.explanation())},
                         space::hair));
        setPlainToolTip(line, each.metric);
        rows.emplace_back(line);
    }
    return titledIfAny(title, rows);
}

QBoxLayout* countersView(const std::vector<NsightFigure>& counters) {
    Pieces rows;
    for (const NsightFigure& counter : counters) {
        if (!counter.isTelling()) continue;
        const std::string text =
            counter.simulated.empty() ? counter.text : fmt::format("{} ({})", counter.text, counter.simulated);
        QWidget* line = group(factRow(counter.name, text));
        setPlainToolTip(line, counter.metric);
        rows.emplace_back(line);
    }
    const bool isCompared = std::ranges::any_of(counters, [](const auto& each) { return !each.simulated.empty(); });
    return titledIfAny(isCompared ? "Counters, measured (simulated)" : "Counters, measured", rows, space::tight);
}

}  // namespace

Pieces timingView(const GpuResults& report) {
    if (!report.measured && !report.recorded)
        return {emptyState(emblem("clock", Tone::Accent), "No time yet",
                           "The simulator counts, and has no clock. A correct run on a GPU is timed here.")};
    return {report.measured ? named("measured", reportView(*report.measured)) : nullptr,
            caption(report.nsight ? report.nsight->title + ": see the Roofline tab." : ""),
            report.measured && report.recorded ? rule() : nullptr,
            report.recorded ? named("recorded", reportView(*report.recorded)) : nullptr};
}

QWidget* timingLink(const GpuResults& report, Handler open) {
    const std::optional<TimingReport>& shown = report.measured ? report.measured : report.recorded;
    if (!shown) return nullptr;
    const bool isFlagged = report.measured && !shown->warnings.empty();
    return named("timingLink", entryRow({.icon = isFlagged ? "warning" : "clock",
                                         .title = shown->headline.empty() ? "The steps' times" : shown->headline,
                                         .detail = isFlagged ? shown->title + ". " + shown->warnings[0] : shown->title,
                                         .iconTone = isFlagged ? Tone::Warn : Tone::Muted},
                                        std::move(open)));
}

Pieces nsightView(const NsightReport& report) {
    Pieces pieces{column({paragraph(report.title, Type::Heading), caption(report.note)}, space::tight)};
    for (std::size_t index = 0; index < std::min(report.kernels.size(), nsightKernelsShown); ++index) {
        const NsightKernel& kernel = report.kernels[index];
        pieces.emplace_back(
            column({column({paragraph(kernel.name, Type::Strong), paragraphIfAny(kernel.summary)}, 0),
                    explainedView(nsightThroughputTitle, kernel.throughput, Tone::Accent),
                    explainedView(nsightStallsTitle, kernel.stalls, Tone::Warn), countersView(kernel.counters)},
                   space::card));
    }
    return pieces;
}

}  // namespace ridgepoint::gui
