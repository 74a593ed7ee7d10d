#include "drills/calculators/roofline.h"

#include "base/text.h"
#include "drills/language/quantity_text.h"

namespace ridgepoint {
namespace {

void giveRoof(Worksheet& sheet, const Roof& roof) {
    sheet.give("peak", inFlops(roof.flopsPerSecond) / inSeconds(1));
    sheet.give("bandwidth", inBytes(roof.bytesPerSecond) / inSeconds(1));
}

Worksheet modelSheet(const Deployment& deployment, std::int64_t tokens) {
    Worksheet sheet;
    sheet.give("tokens", tokens);
    addCacheLines(sheet, deployment);
    addWeightLines(sheet, deployment);
    return sheet;
}

void addRoof(Report& report, const Roof& roof) {
    Worksheet sheet;
    giveRoof(sheet, roof);
    sheet.derive("ridge", "Ridge of " + roof.name, "peak / bandwidth");
    const std::vector<Figure> figures{measured("peak_flops_per_second", "Peak, dense", sheet["peak"]),
                                      measured("bytes_per_second", "Bandwidth", sheet["bandwidth"]),
                                      {"ridge", sheet["ridge"].value, "Ridge", quantityText(sheet["ridge"], 4)}};
    // For scripts: people have them in the table.
    if (report.figures.empty())
        for (const Figure& figure : figures) report.figures.push_back({figure.key, figure.value});
    auto& row = report.tables.front().rows.emplace_back(figures);
    row.insert(row.begin(), {"name", roof.name, "Roof", roof.name});
    report.working.push_back(sheet.working().front());
}

void addWorkload(Report& report, Workload& workload) {
    Worksheet& sheet = workload.sheet;
    giveRoof(sheet, report.roofs.front());
    sheet.derive("intensity", "Intensity", "flops / bytes");
    sheet.derive("least_time", "Least time", "max(flops / peak, bytes / bandwidth)");
    const std::string bound =
        sheet["intensity"].value < (sheet["peak"] / sheet["bandwidth"]).value ? "memory" : "compute";
    report.kernels.push_back({workload.name, sheet["intensity"].value});
    report.tables.back().rows.push_back(
        {{"name", workload.name, "Kernel", workload.name},
         {"flops", sheet["flops"].value},
         {"bytes", sheet["bytes"].value},
         measured("intensity", "Intensity", sheet["intensity"]),
         {"bound", bound, "Bound by", bound},
         measured("ceiling_flops_per_second", "Ceiling", sheet["flops"] / sheet["least_time"]),
         measured("least_seconds", "At least", sheet["least_time"])});
    for (WorkingStep step : sheet.working("intensity least_time")) {
        step.title = workload.name + " · " + step.title;
        report.working.push_back(std::move(step));
    }
}

DrillRecipe drillOf(const Workload& workload, const Roof& roof) {
    return {.sheet = workload.sheet,
            .topic = "roofline",
            .title = fmt::format("Your case: {} on {}", workload.name, roof.name),
            .prompt = workload.question + " What is its least time on " + roof.name +
                      ", at {{ peak }} dense and {{ bandwidth }}?",
            .answer = "least_time",
            .tolerance = 0.05,
            .draws = workload.draws,
            .slips = {
                {"min(flops / peak, bytes / bandwidth)", "This is the shorter of the two times; the longer one binds."},
                {"flops / peak + bytes / bandwidth", "This adds the two times, but arithmetic and traffic overlap."},
                {"max(flops / 2 / peak, bytes / bandwidth)",
                 "This halves the arithmetic: a multiply-add is 2 FLOP, and the peak is the dense one."}}};
}

}  // namespace

Workload countedKernel(const std::string& name, double flops, double bytes) {
    if (flops < 0 || bytes <= 0) throw badInput("The kernel \"{}\" needs 0 FLOP or more, and more than 0 bytes.", name);
    Workload workload{.name = name,
                      .draws = {{"flops", {flops / 2, flops, 2 * flops, 4 * flops}},
                                {"bytes", {bytes / 2, bytes, 2 * bytes, 4 * bytes}}}};
    workload.sheet.give("flops", inFlops(flops));
    workload.sheet.give("bytes", inBytes(bytes));
    return workload;
}

Workload matmulKernel(std::int64_t rows, std::int64_t columns, std::int64_t inner, const Quantity& valueSize) {
    Workload workload{.name = fmt::format("matmul {}×{}×{}", rows, columns, inner),
                      .question =
                          "A matmul has M = {{ M }}, N = {{ N }} and K = {{ K }}, with {{ value_size }} a value.",
                      .draws = {{"M", countsAround(rows)}, {"N", countsAround(columns)}}};
    workload.sheet.give("M", rows);
    workload.sheet.give("N", columns);
    workload.sheet.give("K", inner);
    workload.sheet.give("value_size", valueSize);
    workload.sheet.derive("flops", "Arithmetic", "2 FLOP * M * N * K");
    workload.sheet.derive("bytes", "Traffic, each matrix once", "(M * K + K * N + M * N) * value_size");
    return workload;
}

Workload decodeStep(const Deployment& deployment, std::int64_t tokens, std::int64_t batch) {
    Workload workload{.name = "decode, batch " + withThousands(batch),
                      .sheet = modelSheet(deployment, tokens),
                      .question =
                          "A decode step reads {{ step_weights }} of weights, and {{ sequence_kv }} of cache for "
                          "each sequence of a batch of {{ batch }}. It does {{ flops }} in all.",
                      .draws = {{"batch", countsAround(batch)}, {"tokens", countsAround(tokens)}}};
    workload.sheet.give("batch", batch);
    addDecodeLines(workload.sheet, deployment.model);
    workload.sheet.derive("flops", "Arithmetic", "step_flops + step_attention");
    workload.sheet.derive("bytes", "Traffic", "step_weights + batch * sequence_kv");
    return workload;
}

Workload prefillPass(const Deployment& deployment, std::int64_t tokens) {
    Workload workload{.name = "prefill of " + withThousands(tokens), .sheet = modelSheet(deployment, tokens)};
    workload.sheet.give("prompt", tokens);
    addPrefillLines(workload.sheet, deployment.model);
    workload.sheet.derive("bytes", "Traffic: weights in, cache out", "prefill_weights + sequence_kv");
    return workload;
}

Report rooflineReport(const std::vector<Roof>& roofs, std::vector<Workload> workloads) {
    Report report{.heading = roofs.front().name, .tables = {{"roofs"}, {"kernels"}}, .roofs = roofs};
    for (const Roof& roof : roofs) addRoof(report, roof);
    for (Workload& workload : workloads) addWorkload(report, workload);
    if (workloads.empty()) return report;
    report.notes.push_back(
        fmt::format("Each kernel is at its ceiling on {}: nothing here was timed.", roofs.front().name));
    report.drill = drillOf(workloads.front(), roofs.front());
    return report;
}

}  // namespace ridgepoint
