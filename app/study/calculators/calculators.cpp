#include "app/study/calculators/calculators.h"

#include "app/study/calculators/calculator_roofline.h"
#include "base/text.h"
#include "drills/calculators/hardware.h"
#include "drills/calculators/kv_cache.h"
#include "drills/calculators/occupancy_report.h"
#include "drills/calculators/scratch_line.h"
#include "drills/calculators/serving.h"

#include <algorithm>
#include <cmath>

namespace ridgepoint {
namespace {

using enum CalculatorInput::Kind;

constexpr std::int64_t mostGpus = 4096;

Deployment deploymentOf(const CalculatorForm& form) {
    return {form.model(), form.format("--weights").figure("size"), form.format("--kv-format").figure("size"),
            form.count("--gpus", 1, mostGpus)};
}

Report calculateKv(Study&, const CalculatorForm& form) {
    return kvReport({deploymentOf(form), form.count("--tokens", 1, mostTokens), form.count("--batch", 1, largestBatch)},
                    form.gpu());
}

// That of the weights where the GPU computes in it; else they are widened to 16 bits.
std::string servingPrecision(const CalculatorForm& form) {
    if (!form.text("--precision").empty()) return form.format("--precision").id;
    for (const std::string& precision : precisionsOf(form.gpu()))
        if (form.format("--weights").id.find(precision) != std::string::npos) return precision;
    return usualPrecision(form.gpu());
}

Report calculateServing(Study&, const CalculatorForm& form) {
    ServingCase given{.deployment = deploymentOf(form),
                      .precision = servingPrecision(form),
                      .batch = form.count("--batch", 1, largestBatch),
                      .promptTokens = form.count("--prompt", 1, mostTokens),
                      .outputTokens = form.count("--output", 0, mostTokens),
                      .usableShare = form.quantity("--usable", "").value};
    if (given.usableShare > 1) throw badInput("Usable memory: give a share of at most 100%, as in 90% or 0.9.");
    if (!form.text("--link").empty()) given.link = form.quantity("--link", "GB/s");
    return servingReport(given, form.gpu());
}

Report calculateOccupancy(Study&, const CalculatorForm& form) {
    constexpr std::int64_t most = 1'000'000'000;
    return occupancyReport(form.gpu(), {form.count("--threads", 1, most), form.count("--registers", 0, most),
                                        form.count("--shared", 0, most, "B")});
}

Report calculateScratch(Study&, const CalculatorForm& form) {
    return scratchReport(form.facts(), form.text("EXPRESSION"), form.text("--in"));
}

struct RecallForecast {
    Memory memory;
    double recall = 0;
};

// `reviews` is such as "0:3,2:1": for each, the days since the last, and the rating.
RecallForecast forecastRecall(std::string_view reviews, std::string_view daysAfter) {
    std::optional<Memory> memory;
    for (const std::string& review : split(reviews, ',')) {
        const auto parts = split(review, ':');
        const int days = parseNumber<int>(trimmed(parts.front())).value_or(-1);
        const int grade = parseNumber<int>(trimmed(parts.back())).value_or(0);
        if (parts.size() != 2 || days < 0 || grade < 1 || grade > 4)
            throw badInput(
                "Cannot read the review \"{}\". Give days since the last and a rating from 1 to 4, as in 2:3.", review);
        memory =
            memory ? nextMemory(*memory, days, static_cast<Rating>(grade)) : firstMemory(static_cast<Rating>(grade));
    }
    const double days = parseNumber<double>(trimmed(daysAfter)).value_or(-1);
    if (!std::isfinite(days) || days < 0) throw badInput("\"{}\" is not a number of days. Give 0 or more.", daysAfter);
    return {*memory, recallAfter(days, memory->stability)};
}

Report calculateRecall(Study&, const CalculatorForm& form) {
    const auto [memory, recall] = forecastRecall(form.text("--reviews"), form.text("--after"));
    return {.heading = "A card's memory by FSRS-6",
            .figures = {{"stability", memory.stability, "Stability", fmt::format("{:.4g} days", memory.stability),
                         "until recall falls to 90%"},
                        {"difficulty", memory.difficulty, "Difficulty", fmt::format("{:.3g}", memory.difficulty),
                         "from 1 to 10"},
                        {"recall", recall, "Recall", fmt::format("{:.1f}%", recall * 100)}},
            .notes = {"Each review is the days since the one before, and a rating: 1 again, 2 hard, 3 good, 4 easy.",
                      "The parameters are FSRS-6's defaults."}};
}

std::vector<Calculator> makeCalculators() {
    const auto model = [](const char* example) {
        return CalculatorInput{"--model", "Model", "a preset, such as llama-3-8b", Model, "", example};
    };
    const CalculatorInput config{"--config", "Or a config.json", "its path, or its text", File};
    const CalculatorInput gpu{"--gpu", "GPU", "such as h100-sxm", Gpu, "h100-sxm"};
    const CalculatorInput weights{"--weights", "Weights in", "a number format", Format, "bf16"};
    const CalculatorInput cache{"--kv-format", "Cache in", "a number format", Format, "bf16"};
    const CalculatorInput precision{"--precision", "Arithmetic in", "such as fp8", Precision};
    const auto batch = [](const char* example) {
        return CalculatorInput{"--batch", "Batch", "sequences at once", Text, "1", example};
    };
    const auto gpus = [](const char* example) {
        return CalculatorInput{"--gpus", "GPUs", "how many, tensor parallel", Text, "1", example};
    };
    return {
        {"kv",
         "Model and cache",
         "A model's weights and KV cache, against a GPU's memory",
         {model("llama-3-8b"),
          config,
          {"--tokens", "Tokens", "in a sequence", Text, "1", "8192"},
          batch("16"),
          weights,
          cache,
          gpu,
          gpus("")},
         calculateKv},
        {"roofline",
         "Roofline",
         "Ridges, and where decode, prefill and your kernels lie",
         {gpu,
          precision,
          {"--compare", "Compare with", "more roofs, as in: a100, fp8, b200 fp4", LongText},
          {"--peak", "Own peak", "dense TFLOP/s"},
          {"--bandwidth", "Own bandwidth", "GB/s"},
          {"--kernels", "Your kernels", "as in: scan: 1 GFLOP over 8 GB; ...", LongText},
          {"--matmul", "Matmul", "M x N x K", LongText, "", "512 x 4096 x 4096"},
          model("llama-3-8b"),
          config,
          {"--tokens", "Tokens", "in a sequence", Text, "2048"},
          batch("")},
         calculateRoofline},
        {"occupancy",
         "Occupancy",
         "Blocks and warps resident on an SM",
         {gpu,
          {"--threads", "Threads", "in a block", Text, "", "256", true},
          {"--registers", "Registers", "for a thread", Text, "", "40", true},
          {"--shared", "Shared memory", "bytes for a block", Text, "0", "16 KiB"}},
         calculateOccupancy},
        {"serve",
         "Serving",
         "A model on several GPUs: what fits, and the ceilings on its speed",
         {model("llama-3-70b"),
          config,
          gpu,
          gpus("4"),
          {"--prompt", "Prompt", "tokens", Text, "2048"},
          {"--output", "Output", "tokens", Text, "512"},
          batch("32"),
          precision,
          weights,
          cache,
          {"--usable", "Usable memory", "share for weights and cache", Text, "90%"},
          {"--link", "Link, each way", "GB/s, else NVLink"}},
         calculateServing},
        {"eval",
         "Scratch line",
         "Work out an expression with units and facts",
         {{"EXPRESSION", "Expression", "as in: 16 GB / h100_sxm.bandwidth", LongText, "",
           "llama_3_8b.parameters * bf16.size / h100_sxm.bandwidth", true},
          {"--in", "Unit", "of the result"}},
         calculateScratch},
        {"recall",
         "Recall",
         "A card's memory by FSRS-6",
         {{"--reviews", "Reviews", "days since the last and rating, as in 0:3,2:1", LongText, "", "0:3,2:3", true},
          {"--after", "Days after", "days since the last review", Text, "", "7", true}},
         calculateRecall},
    };
}

}  // namespace

const std::vector<Calculator>& calculators() {
    static const std::vector<Calculator> all = makeCalculators();
    return all;
}

Report calculate(Study& study, const Calculator& calculator, const TypedInputs& typed) {
    return calculator.run(study, {calculator.inputs, typed, study.content().facts});
}

std::vector<std::pair<std::string, std::string>> choicesFor(Study& study, CalculatorInput::Kind kind) {
    if (kind < Gpu) return {};
    const Facts& facts = study.content().facts;
    const auto hasPeak = [&](const FactSheet& format) {
        return std::ranges::any_of(facts.gpus, [&](const FactSheet& gpu) { return gpu.figures.contains(format.id); });
    };
    std::vector<std::pair<std::string, std::string>> choices;
    if (kind == Precision) choices.emplace_back("", "automatic");
    for (const FactSheet& sheet : kind == Gpu ? facts.gpus : kind == Model ? facts.models : facts.formats)
        if (kind != Precision || hasPeak(sheet)) choices.emplace_back(sheet.id, sheet.name);
    return choices;
}

}  // namespace ridgepoint
