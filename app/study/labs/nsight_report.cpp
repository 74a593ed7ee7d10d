#include "app/study/labs/nsight_report.h"

#include "app/study/labs/timing_report.h"
#include "base/error.h"
#include "base/percent.h"
#include "base/text.h"
#include "drills/language/quantity_text.h"
#include "labs/grade/gpu/nsight.h"
#include "labs/grade/gpu/nsight_csv.h"
#include "labs/grade/profile.h"

#include <algorithm>
#include <cctype>

namespace ridgepoint {
namespace {

using Launches = std::vector<labs::NsightLaunch>;

constexpr std::size_t stallsShown = 5;
constexpr double leastStallShare = 0.02;

double secondsOr(const labs::NsightLaunch& launch, double fallback) {
    const auto found = launch.metrics.find(labs::durationMetric);
    return found == launch.metrics.end() || found->second <= 0 ? fallback : found->second;
}

// Empty unless every launch has it: a total over some of them would pass for the whole.
std::optional<double> valueOf(const Launches& launches, std::string_view metric) {
    double sum = 0;
    double weighted = 0;
    double weights = 0;
    for (const labs::NsightLaunch& launch : launches) {
        const auto found = launch.metrics.find(metric);
        if (found == launch.metrics.end()) return std::nullopt;
        sum += found->second;
        weighted += found->second * secondsOr(launch, 1);
        weights += secondsOr(launch, 1);
    }
    if (metric.ends_with(".sum")) return sum;
    const auto& longest = *std::ranges::max_element(launches, {}, [](const auto& each) { return secondsOr(each, 0); });
    const bool isOfOneLaunch = launches.size() == 1 || metric.starts_with("launch__");
    return isOfOneLaunch ? longest.metrics.find(metric)->second : weighted / weights;
}

std::optional<double> counterOf(const Launches& launches, const labs::Measure& measure) {
    std::optional<double> total;
    for (const std::string& metric : labs::metricsIn(measure.metric)) {
        const std::optional<double> part = valueOf(launches, metric);
        if (!part) return std::nullopt;
        total = total.value_or(0) + *part * (metric.find("fma_") == std::string::npos ? 1 : 2);
    }
    return total;
}

std::string titleOf(std::string_view id) {
    std::vector<std::string> words = split(id, '_');
    for (std::string& word : words)
        for (const std::string_view initials : {"SM", "LG", "MIO", "IMC", "GMMA"})
            if (word == lowercase(initials)) word = initials;
    std::string title = joined(words, " ");
    title[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(title[0])));
    return title;
}

// Scaled units leave 4,096 bytes as "4.10 Kbyte", which must not read as 4,100 B.
std::string counterText(const Quantity& count) {
    const bool isRounded = count.dimension == inBytes(1).dimension && count.value >= 1000;
    return isRounded ? fmt::format("{:.1f} kB", count.value / 1000) : quantityText(count);
}

// "void scale<float>(float *, int)" is "scale<float>".
std::string shortName(std::string_view kernel) {
    if (kernel.starts_with("void ")) kernel.remove_prefix(5);
    int depth = 0;
    for (std::size_t at = kernel.size(); kernel.ends_with(')') && at-- > 1;) {
        depth += static_cast<int>(kernel[at] == ')') - static_cast<int>(kernel[at] == '(');
        if (depth == 0) return std::string(kernel.substr(0, at));
    }
    return std::string(kernel);
}

// The simulator's totals are of all its kernels, at its own sizes.
enum class Comparable { Nothing, Ratios, All };

Comparable comparable(const NsightKernel& kernel, const Launches& launches, const labs::Profile* simulated) {
    if (simulated == nullptr || simulated->kernels.size() != 1) return Comparable::Nothing;
    const labs::KernelProfile& ran = simulated->kernels[0];
    const auto plain = [](const std::string& name) { return name.substr(0, name.find('<')); };
    if (plain(ran.resources.name) != plain(kernel.name)) return Comparable::Nothing;
    const bool isSameLaunch = ran.launches == kernel.launches &&
                              valueOf(launches, "launch__grid_size") == static_cast<double>(ran.grid.count()) &&
                              valueOf(launches, "launch__block_size") == static_cast<double>(ran.block.count());
    return isSameLaunch ? Comparable::All : Comparable::Ratios;
}

std::vector<NsightFigure> countersOf(const Launches& launches, const labs::Profile* simulated, Comparable alike) {
    std::vector<NsightFigure> counters;
    for (const labs::Measure& measure :
         alike == Comparable::Nothing ? measures(labs::Profile{}) : measures(*simulated)) {
        const std::optional<double> value = counterOf(launches, measure);
        if (!value) continue;
        NsightFigure& figure =
            counters.emplace_back(NsightFigure{measure.name, titleOf(measure.name), measure.metric, *value,
                                               counterText({*value, measure.value.dimension})});
        if (alike == Comparable::All || (alike == Comparable::Ratios && measure.metric.ends_with(".ratio")))
            figure.simulated = counterText(measure.value);
    }
    return counters;
}

std::vector<NsightFigure> throughputOf(const Launches& launches) {
    std::vector<NsightFigure> figures;
    for (const auto& [id, name, metric, meaning] : labs::shareMetrics())
        if (const std::optional<double> percent = valueOf(launches, metric))
            figures.push_back({std::string(id), std::string(name), std::string(metric), *percent / 100,
                               percentText(*percent / 100), *percent / 100, std::string(meaning)});
    return figures;
}

std::vector<NsightFigure> stallsOf(const Launches& launches) {
    std::vector<NsightFigure> stalls;
    double sum = 0;
    for (const labs::StallReason& reason : labs::stallReasons())
        if (const std::optional<double> cycles = valueOf(launches, reason.metric())) {
            sum += *cycles;
            stalls.push_back({std::string(reason.id), titleOf(reason.id), reason.metric(), *cycles,
                              fmt::format("{:.1f} cycles", *cycles), std::nullopt, std::string(reason.meaning),
                              std::string(reason.advice)});
        }
    // No GPU has every reason. With only a few collected, their sum is not the whole.
    const bool hasAll = stalls.size() + 3 >= labs::stallReasons().size();
    const double whole = hasAll ? sum : valueOf(launches, labs::warpCyclesMetric).value_or(0);
    std::erase_if(stalls, [&](const NsightFigure& stall) {
        return stall.id == "selected" || stall.value <= leastStallShare * std::max(sum, whole);
    });
    std::ranges::stable_sort(stalls, std::greater{}, &NsightFigure::value);
    stalls.resize(std::min(stalls.size(), stallsShown));
    if (whole <= 0) return stalls;
    for (NsightFigure& stall : stalls) {
        stall.share = stall.value / whole;
        stall.text += ", " + percentText(stall.value / whole);
    }
    return stalls;
}

std::string summaryOf(const NsightKernel& kernel) {
    std::vector<std::string> parts;
    if (kernel.launches > 1) parts.push_back(fmt::format("{} launches together", withThousands(kernel.launches)));
    if (kernel.seconds) parts.push_back(timeText(*kernel.seconds));
    if (kernel.dramBytes) parts.push_back(quantityText(inBytes(*kernel.dramBytes)) + " through DRAM");
    if (kernel.dramBytes && kernel.seconds > 0)
        parts.back() += ", at " + bandwidthText(*kernel.dramBytes / *kernel.seconds);
    return parts.empty() ? "" : joined(parts, "; ") + ".";
}

NsightKernel kernelOf(const Launches& launches, const labs::Profile* simulated) {
    NsightKernel kernel{shortName(launches[0].kernel), static_cast<int>(launches.size()),
                        valueOf(launches, labs::durationMetric)};
    const std::optional<double> read = valueOf(launches, labs::dramReadMetric);
    const std::optional<double> written = valueOf(launches, labs::dramWriteMetric);
    if (read && written) kernel.dramBytes = *read + *written;
    kernel.summary = summaryOf(kernel);
    kernel.throughput = throughputOf(launches);
    kernel.stalls = stallsOf(launches);
    kernel.counters = countersOf(launches, simulated, comparable(kernel, launches, simulated));
    return kernel;
}

NsightReport reportOf(std::string title, const Launches& all, const labs::Profile* simulated) {
    std::map<std::string, Launches> byKernel;
    for (const labs::NsightLaunch& launch : all) byKernel[launch.kernel].push_back(launch);
    NsightReport report{.title = std::move(title),
                        .note = "Nsight Compute replays each launch alone, and may fix the clocks, so its duration is "
                                "not the timing."};
    for (const auto& [name, launches] : byKernel) report.kernels.push_back(kernelOf(launches, simulated));
    std::ranges::stable_sort(report.kernels, std::greater{}, &NsightKernel::seconds);
    if (simulated != nullptr)
        report.note += " It counts SASS instructions and at least 16 registers, where the simulator counts PTX.";
    if (report.kernels.size() > nsightKernelsShown)
        report.note +=
            fmt::format(" Of {} kernels, the {} longest are shown.", report.kernels.size(), nsightKernelsShown);
    return report;
}

}  // namespace

void NsightReport::dropAdvice() {
    for (NsightKernel& kernel : kernels)
        for (NsightFigure& stall : kernel.stalls) stall.advice.clear();
}

std::optional<NsightReport> nsightReport(const labs::GpuRun& run, const labs::Profile* simulated) {
    if (run.nsightCsv.empty() && run.nsightProblem.empty()) return std::nullopt;
    const std::string failed = "No counters from Nsight Compute";
    if (run.nsightCsv.empty()) return NsightReport{.title = failed, .note = run.nsightProblem};
    try {
        return reportOf("Measured by Nsight Compute on " + run.gpu.name, labs::parseNsightCsv(run.nsightCsv),
                        simulated);
    } catch (const Error& problem) {
        return NsightReport{.title = failed, .note = fmt::format("Its output could not be read. {}", problem.what())};
    }
}

bool isNsightFile(const std::filesystem::path& file) {
    const std::string ending = lowercase(file.extension().string());
    return ending == ".csv" || ending.starts_with(".ncu-rep");
}

NsightReport importNsightReport(const std::filesystem::path& csv, const labs::Profile* simulated) {
    return reportOf("Measured by Nsight Compute, from " + csv.filename().string(), labs::readNsightCsv(csv), simulated);
}

}  // namespace ridgepoint
