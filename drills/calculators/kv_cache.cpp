#include "drills/calculators/kv_cache.h"

#include "base/percent.h"
#include "base/text.h"
#include "drills/calculators/hardware.h"
#include "drills/language/quantity_text.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace ridgepoint {
namespace {

constexpr double gibibyte = 0x1p30;

Worksheet worksheetOf(const KvCase& given) {
    const Deployment& deployment = given.deployment;
    Worksheet sheet;
    sheet.give("tokens", given.tokens);
    sheet.give("batch", given.batch);
    addCacheLines(sheet, deployment);
    sheet.derive("kv", "Cache of the batch", "batch * sequence_kv");
    std::string weightsShare;
    if (deployment.model.parameters) {
        addWeightLines(sheet, deployment);
        weightsShare = deployment.gpus > 1 ? "weights / gpus + " : "weights + ";
    }
    sheet.derive("gpu_memory", "On one GPU", weightsShare + "batch * " + gpuCacheLine(deployment));
    return sheet;
}

// A double is exact only to 2^53 bytes, so the last product is taken wider.
std::int64_t exactProduct(const Quantity& entry, const Quantity& entries, std::int64_t batch) {
    return wholeCount(static_cast<long double>(entry.value) * entries.value * static_cast<long double>(batch));
}

std::vector<Figure> cacheFigures(const KvCase& given, const Worksheet& sheet) {
    const Quantity& gpuEntry = sheet[gpuCacheLine(given.deployment) == "sequence_kv" ? "entry" : "gpu_entry"];
    const bool isSplit = given.deployment.gpus > 1;
    return {sizeFigure("kv_bytes_per_token", "KV cache a token", exactProduct(sheet["entry"], sheet["layers"], 1)),
            sizeFigure("kv_bytes", "KV cache in all", exactProduct(sheet["entry"], sheet["entries"], given.batch)),
            sizeFigure("kv_bytes_per_token_per_gpu", isSplit ? "KV a token, each GPU" : "",
                       exactProduct(gpuEntry, sheet["layers"], 1)),
            sizeFigure("kv_bytes_per_gpu", isSplit ? "KV in all, each GPU" : "",
                       exactProduct(gpuEntry, sheet["entries"], given.batch))};
}

std::vector<Figure> weightFigures(const ModelShape& model, const Worksheet& sheet) {
    if (!model.parameters)
        return {{"parameters", {}, "Parameters", "not known"}, {"active_parameters", {}}, {"weight_bytes", {}}};
    const auto billions = [](double count) { return numberText(count / 1e9) + " billion"; };
    const std::int64_t total = wholeCount(model.parameters->total);
    const std::int64_t active = wholeCount(model.parameters->active);
    return {{"parameters", total, "Parameters", billions(model.parameters->total), withThousands(total)},
            {"active_parameters", active < total ? Figure::Value(active) : Figure::Value(),
             active < total ? "Active for a token" : "", billions(model.parameters->active), withThousands(active)},
            sizeFigure("weight_bytes", "Weights", wholeCount(sheet["weights"].value))};
}

Chart memoryChart(const KvCase& given, const Worksheet& sheet, const FactSheet& gpu) {
    const auto tokens = static_cast<double>(given.tokens);
    Chart chart{.title = "Memory against context and batch",
                .xTitle = "Tokens in a sequence",
                .yTitle =
                    given.deployment.model.parameters ? "GiB on one GPU: weights and cache" : "GiB of cache on one GPU",
                .isLogarithmic = true,
                .marked = {"this case", {{tokens, sheet["gpu_memory"].value / gibibyte}}},
                .limit = Chart::Level{fmt::format("{}: {}", gpu.name, quantityText(capacityOf(gpu), "GiB")),
                                      capacityOf(gpu).value / gibibyte}};
    const auto first = static_cast<int>(std::min(9.0, std::floor(std::log2(tokens))));
    const auto last = static_cast<int>(std::max(17.0, std::ceil(std::log2(tokens))));
    for (int power = first; power <= last; ++power) chart.xTicks.push_back(std::exp2(power));
    std::set<std::int64_t> batches{1, 8, 64};
    std::erase_if(batches, [&](std::int64_t batch) { return batch < 2 * given.batch && given.batch < 2 * batch; });
    batches.insert(given.batch);
    for (const std::int64_t batch : batches) {
        const Worksheet atBatch = sheet.with("batch", static_cast<double>(batch));
        Curve& curve = chart.curves.emplace_back(Curve{"batch " + withThousands(batch)});
        for (int third = 3 * first; third <= 3 * last; ++third) {
            const double length = std::exp2(third / 3.0);
            curve.points.emplace_back(length, atBatch.with("tokens", length)["gpu_memory"].value / gibibyte);
        }
    }
    return chart;
}

DrillRecipe drillOf(const KvCase& given, const Worksheet& sheet) {
    const ModelShape& model = given.deployment.model;
    DrillRecipe drill{.sheet = sheet,
                      .topic = "kv-cache",
                      .title = "Your case: KV cache, " + model.name,
                      .prompt = model.name + " " + cacheFacts(given.deployment) +
                                " How large is the cache for a batch of {{ batch }}, with {{ tokens }} tokens in each "
                                "sequence",
                      .answer = "kv",
                      .tolerance = 0.03,
                      .draws = {{"tokens", countsAround(given.tokens)}, {"batch", countsAround(given.batch)}},
                      .slips = {{"answer / batch", "This is one sequence, and the batch has {{ batch }}."},
                                {"answer / layers", "This is one layer, and each of the {{ layers }} has a cache."}}};
    if (model.windowedLayers > 0)
        drill.slips.push_back({"answer * layers * tokens / entries",
                               "This lets every layer grow. A windowed one stops at {{ window }} tokens."});
    if (model.latent > 0) {
        drill.slips.push_back({"2 * answer", "This doubles for keys and values, but one latent serves for both."});
    } else {
        drill.slips.push_back({"answer / 2", "This counts keys or values, and the cache holds both."});
        if (model.heads > 0)
            drill.slips.push_back(
                {"answer * heads / kv_heads", "This counts query heads; the cache holds {{ kv_heads }} KV heads."});
    }
    if (given.deployment.gpus == 1) {
        drill.prompt += "?";
        return drill;
    }
    drill.prompt += ", on each of {{ gpus }} GPUs under tensor parallelism?";
    drill.answer = "gpu_kv";
    drill.sheet.derive(drill.answer, "Cache of the batch on one GPU", "batch * " + gpuCacheLine(given.deployment));
    drill.slips.insert(
        drill.slips.begin(),
        {{"kv / gpus", "This splits the cache evenly, but a GPU holds whole heads, or the whole latent."},
         {"kv", "This is the cache of all the heads, which the GPUs split among them."}});
    return drill;
}

}  // namespace

Report kvReport(const KvCase& given, const FactSheet& gpu) {
    const ModelShape& model = given.deployment.model;
    const Worksheet sheet = worksheetOf(given);
    Report report{.heading = fmt::format("{}: {} of {}", model.name, counted(given.batch, "sequence"),
                                         counted(given.tokens, "token")),
                  .figures = cacheFigures(given, sheet),
                  .charts = {memoryChart(given, sheet, gpu)},
                  .working = sheet.working(),
                  .drill = drillOf(given, sheet)};
    for (Figure& figure : weightFigures(model, sheet)) report.figures.push_back(std::move(figure));
    if (model.parameters) {
        const double share = (sheet["gpu_memory"] / capacityOf(gpu)).value;
        Figure held = sizeFigure("bytes_per_gpu", "Both, on one " + gpu.name, wholeCount(sheet["gpu_memory"].value));
        held.detail = percentText(share) + (share > 1 ? " of its memory: too much" : " of its memory");
        report.figures.push_back(std::move(held));
        report.notes.emplace_back("Activations and the runtime's own memory come on top.");
    }
    describeModel(report, given.deployment, given.tokens);
    report.sources.push_back(sourceOf(gpu, {"memory", "reported_memory"}));
    return report;
}

}  // namespace ridgepoint
