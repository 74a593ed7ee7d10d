#include "app/study/calculators/calculator_roofline.h"

#include "app/study/labs/lab_attempts.h"
#include "base/names.h"
#include "base/text.h"
#include "drills/calculators/hardware.h"
#include "drills/calculators/roofline.h"

#include <algorithm>

namespace ridgepoint {
namespace {

constexpr std::size_t mostEntries = 12;

std::vector<std::string> entriesOf(const std::string& text, char separator) {
    std::vector<std::string> entries;
    for (const std::string& entry : split(text, separator))
        if (!trimmed(entry).empty()) entries.emplace_back(trimmed(entry));
    if (entries.size() > mostEntries) throw badInput("A list here takes at most {} entries.", mostEntries);
    return entries;
}

struct GpuRoof {
    const FactSheet* gpu;
    std::string precision;
};

// "a100", "b200 fp4", or "fp8" for the first GPU again.
GpuRoof roofNamed(const std::string& entry, const GpuRoof& first, const Facts& facts) {
    const std::string last = lowercase(split(entry, ' ').back());
    const FactSheet* format = facts.sheet(last);
    if (format == nullptr || findById(facts.formats, format->id) == nullptr) {
        const FactSheet& gpu = findNamed("GPU", entry, facts.gpus);
        return {&gpu, first.precision == usualPrecision(*first.gpu) ? usualPrecision(gpu) : first.precision};
    }
    const std::string name = entry.substr(0, entry.size() - last.size());
    return {name.empty() ? first.gpu : &findNamed("GPU", trimmed(name), facts.gpus), format->id};
}

Roof roofOf(const GpuRoof& roof, std::vector<std::string>& sources) {
    const double peak = peakOf(*roof.gpu, roof.precision).value;
    sources.push_back(sourceOf(*roof.gpu, {roof.precision, "bandwidth"}));
    return {roof.gpu->name + " " + roof.precision, peak, roof.gpu->figure("bandwidth").value};
}

// With a peak or a bandwidth of the user's own, if there is one.
Roof firstRoof(const CalculatorForm& form, const GpuRoof& named, std::vector<std::string>& sources) {
    Roof roof = roofOf(named, sources);
    const bool hasPeak = !form.text("--peak").empty();
    const bool hasBandwidth = !form.text("--bandwidth").empty();
    if (hasPeak) roof.flopsPerSecond = form.quantity("--peak", "TFLOP/s").value;
    if (hasBandwidth) roof.bytesPerSecond = form.quantity("--bandwidth", "GB/s").value;
    if (hasPeak && hasBandwidth) sources.clear();
    if (hasPeak || hasBandwidth) roof.name = "your own roof";
    return roof;
}

Workload typedMatmul(const CalculatorForm& form, const Quantity& valueSize) {
    constexpr std::int64_t largest = 1'000'000'000;
    const std::string text = form.text("--matmul");
    const auto sizes = entriesOf(replaced(replaced(lowercase(text), "×", "x"), "*", "x"), 'x');
    if (sizes.size() != 3) throw badInput("Matmul: give M x N x K, as in 4096x4096x4096, not \"{}\".", text);
    const auto size = [&](std::size_t index) { return form.countIn("--matmul", sizes[index], 1, largest); };
    return matmulKernel(size(0), size(1), size(2), valueSize);
}

Workload typedKernel(const CalculatorForm& form, const std::string& entry) {
    constexpr std::string_view separator = " over ";
    const std::size_t colon = entry.find(':');
    const std::string counts = colon == std::string::npos ? entry : entry.substr(colon + 1);
    const std::size_t over = counts.find(separator);
    if (over == std::string::npos)
        throw badInput("Your kernels: write each like \"softmax: 0.3 GFLOP over 512 MiB\", not \"{}\".", entry);
    return countedKernel(colon == std::string::npos ? "your kernel" : std::string(trimmed(entry.substr(0, colon))),
                         form.quantityIn("--kernels", counts.substr(0, over), "FLOP").value,
                         form.quantityIn("--kernels", counts.substr(over + separator.size()), "B").value);
}

}  // namespace

Report calculateRoofline(Study& study, const CalculatorForm& form) {
    const bool hasPrecision = !form.text("--precision").empty();
    const GpuRoof first{&form.gpu(), hasPrecision ? form.format("--precision").id : usualPrecision(form.gpu())};
    Report about;
    std::vector<Roof> roofs{firstRoof(form, first, about.sources)};
    for (const std::string& entry : entriesOf(form.text("--compare"), ','))
        roofs.push_back(roofOf(roofNamed(entry, first, form.facts()), about.sources));

    const Quantity valueSize = findNamed("number format", first.precision, form.facts().formats).figure("size");
    std::vector<Workload> workloads;
    for (const std::string& entry : entriesOf(form.text("--kernels"), ';'))
        workloads.push_back(typedKernel(form, entry));
    if (!form.text("--matmul").empty()) workloads.push_back(typedMatmul(form, valueSize));
    if (form.hasModel()) {
        const Deployment deployment{form.model(), valueSize};
        const std::int64_t tokens = form.count("--tokens", 1, mostTokens);
        workloads.push_back(decodeStep(deployment, tokens, form.count("--batch", 1, largestBatch)));
        workloads.push_back(prefillPass(deployment, tokens));
        about.notes.push_back(
            fmt::format("Decode and prefill are whole passes of {}, with weights in {}, a 2-byte cache and "
                        "no traffic of activations.",
                        deployment.model.name, first.precision));
        describeModel(about, deployment, tokens);
    }
    const std::vector<LabKernel> ofLabs = labKernels(study);
    for (const LabKernel& kernel : ofLabs)
        workloads.push_back(countedKernel("lab " + kernel.lab, kernel.flops, kernel.bytes));
    if (!ofLabs.empty())
        about.notes.emplace_back(
            "A lab's counts are the simulator's, from your newest correct run. Choose the precision "
            "that the kernel uses to see its own roof.");

    Report report = rooflineReport(roofs, std::move(workloads));
    report.notes.insert(report.notes.end(), about.notes.begin(), about.notes.end());
    report.sources = std::move(about.sources);
    return report;
}

}  // namespace ridgepoint
