#pragma once

#include "drills/calculators/model_shape.h"
#include "drills/calculators/report.h"

// The lines about a model that several calculators put on their worksheets.
namespace ridgepoint {

constexpr std::int64_t mostTokens = 1'000'000'000;
constexpr std::int64_t largestBatch = 1'000'000'000;

// A model as it is held in memory.
struct Deployment {
    ModelShape model;
    Quantity weightSize = inBytes(2);
    Quantity kvSize = inBytes(2);
    std::int64_t gpus = 1;  // tensor parallel
};

// From `tokens`, a line of the sheet: entry, per_token, entries, sequence_kv, gpu_entry and gpu_sequence_kv.
// The last two are there only where the GPUs split the cache: gpuCacheLine() names the line to use.
void addCacheLines(Worksheet& sheet, const Deployment& deployment);
[[nodiscard]] std::string gpuCacheLine(const Deployment& deployment);
// parameters, weights. The weights must be counted.
void addWeightLines(Worksheet& sheet, const Deployment& deployment);
// From `batch` and the lines above, for all the GPUs together: step_weights, step_flops, step_attention.
void addDecodeLines(Worksheet& sheet, const ModelShape& model);
// From `prompt` and the lines above: prefill_weights, and the prefill's flops.
void addPrefillLines(Worksheet& sheet, const ModelShape& model);

// "has 32 layers and 8 KV heads of 128", with its windows, and the size of a value.
[[nodiscard]] std::string cacheFacts(const Deployment& deployment);
// The model's notes and source, and what is doubtful about running it so.
void describeModel(Report& report, const Deployment& deployment, std::int64_t tokens);

}  // namespace ridgepoint
