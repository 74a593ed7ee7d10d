#include "drills/calculators/model_lines.h"

#include "base/text.h"
#include "drills/language/quantity_text.h"

namespace ridgepoint {
namespace {

const ParameterCount& countedParameters(const ModelShape& model) {
    if (model.parameters) return *model.parameters;
    throw badInput("This needs the model's count of weights. {}",
                   model.notes.empty() ? "Add \"parameters\" to its sheet." : model.notes.front());
}

bool isMixture(const ParameterCount& count) { return count.experts > count.activeExperts; }

// A formula that sums over the layers, from what a full one and a windowed one give.
std::string overLayers(const ModelShape& model, const std::string& full, const std::string& windowed) {
    if (model.windowedLayers == 0) return "layers * " + full;
    if (model.windowedLayers == model.layers) return "layers * " + windowed;
    return fmt::format("(layers - windowed_layers) * {} + windowed_layers * {}", full, windowed);
}

// The bytes of weights that one pass reads for so many tokens. Of an embedding that is not also the head it reads only
// a few rows.
void addWeightsRead(Worksheet& sheet, const ParameterCount& count, const std::string& pass, const std::string& tokens) {
    std::string formula = count.isTied ? "parameters" : "parameters - vocabulary_table";
    if (isMixture(count)) {
        sheet.derive(pass + "_idle", "Weights of experts that no token visits, if routing is even",
                     fmt::format("round((parameters - active) * (1 - active_experts / experts)^({} - 1))", tokens));
        formula += fmt::format(" - {}_idle", pass);
    }
    sheet.derive(pass + "_weights", "Weights read in a " + pass,
                 (formula == "parameters" ? formula : "(" + formula + ")") + " * weight_size");
}

}  // namespace

void addCacheLines(Worksheet& sheet, const Deployment& deployment) {
    const ModelShape& model = deployment.model;
    for (const auto& [name, count] :
         std::initializer_list<std::pair<const char*, std::int64_t>>{{"layers", model.layers},
                                                                     {"hidden", model.hidden},
                                                                     {"heads", model.heads},
                                                                     {"kv_heads", model.kvHeads},
                                                                     {"head_dim", model.headDim},
                                                                     {"value_dim", model.valueDim},
                                                                     {"latent", model.latent},
                                                                     {"rope_dim", model.ropeDim},
                                                                     {"window", model.window},
                                                                     {"windowed_layers", model.windowedLayers},
                                                                     {"gpus", deployment.gpus}})
        sheet.give(name, count);
    sheet.give("kv_size", deployment.kvSize);
    sheet.derive("entry", "One token in one layer",
                 model.latent > 0 ? "(latent + rope_dim) * kv_size" : "2 * kv_heads * head_dim * kv_size");
    sheet.derive("per_token", "One token in every layer", "layers * entry");
    sheet.derive("entries", "Entries that a sequence keeps", overLayers(model, "tokens", "min(tokens, window)"));
    sheet.derive("sequence_kv", "Cache of a sequence", "entries * entry");
    if (gpuCacheLine(deployment) == "sequence_kv") return;
    sheet.derive("gpu_entry", "An entry on one GPU, which holds whole heads",
                 "2 * ceil(kv_heads / gpus) * head_dim * kv_size");
    sheet.derive("gpu_sequence_kv", "Cache of a sequence on one GPU", "entries * gpu_entry");
}

std::string gpuCacheLine(const Deployment& deployment) {
    return deployment.gpus == 1 || deployment.model.latent > 0 ? "sequence_kv" : "gpu_sequence_kv";
}

void addWeightLines(Worksheet& sheet, const Deployment& deployment) {
    const ParameterCount& count = countedParameters(deployment.model);
    std::vector<std::string> parts;
    for (const auto& [name, weights] : count.parts) sheet.give(parts.emplace_back(name), Quantity{weights});
    if (parts.empty())
        sheet.give("parameters", Quantity{count.total});
    else
        sheet.derive("parameters", "Parameters", joined(parts, " + "));
    sheet.give("active", Quantity{count.active});
    sheet.give("vocabulary_table", Quantity{count.vocabularyTable});
    sheet.give("experts", Quantity{count.experts});
    sheet.give("active_experts", Quantity{count.activeExperts});
    sheet.give("weight_size", deployment.weightSize);
    sheet.derive("weights", "Weights", "parameters * weight_size");
}

void addDecodeLines(Worksheet& sheet, const ModelShape& model) {
    const ParameterCount& count = countedParameters(model);
    addWeightsRead(sheet, count, "step", "batch");
    sheet.derive("step_flops", "Matmuls of a step",
                 count.isTied ? "2 FLOP * active * batch" : "2 FLOP * (active - vocabulary_table) * batch");
    sheet.derive("step_attention", "Attention of a step",
                 fmt::format("2 FLOP * heads * ({}) * entries * batch",
                             model.latent > 0 ? "2 * latent + rope_dim" : "head_dim + value_dim"));
}

void addPrefillLines(Worksheet& sheet, const ModelShape& model) {
    const ParameterCount& count = countedParameters(model);
    addWeightsRead(sheet, count, "prefill", "prompt");
    sheet.derive("pairs", "Pairs of a query and a key that it may see",
                 overLayers(model, "prompt^2 / 2", "(prompt^2 - max(0, prompt - window)^2) / 2"));
    sheet.derive("flops", "Arithmetic of a prefill; the output head sees only the last token",
                 fmt::format("2 FLOP * ((active - {}vocabulary_table) * prompt + vocabulary_table + "
                             "heads * (head_dim + value_dim) * pairs)",
                             count.isTied ? "" : "2 * "));
}

std::string cacheFacts(const Deployment& deployment) {
    const ModelShape& model = deployment.model;
    std::string facts = fmt::format("has {} and ", counted(model.layers, "layer"));
    if (model.latent > 0)
        facts += fmt::format("caches a latent of {} values and a rotary key of {}", model.latent, model.ropeDim);
    else
        facts += fmt::format("{} of {}", counted(model.kvHeads, "KV head"), model.headDim);
    if (model.heads > 0) facts += " for " + counted(model.heads, "query head");
    facts += fmt::format(", at {} a value.", quantityText(deployment.kvSize));
    if (model.windowedLayers > 0)
        facts += fmt::format(" Of the layers, {} keep only a window of {} tokens.", model.windowedLayers,
                             withThousands(model.window));
    return facts;
}

void describeModel(Report& report, const Deployment& deployment, std::int64_t tokens) {
    const ModelShape& model = deployment.model;
    report.notes.insert(report.notes.end(), model.notes.begin(), model.notes.end());
    if (model.longestContext > 0 && tokens > model.longestContext)
        report.notes.push_back(fmt::format("{} tokens are more than the {} of the model's config.",
                                           withThousands(tokens), withThousands(model.longestContext)));
    if (model.heads % deployment.gpus != 0)
        report.notes.push_back(
            fmt::format("{} GPUs do not divide {} query heads, which tensor parallelism usually needs.",
                        deployment.gpus, model.heads));
    if (deployment.gpus > 1 && model.latent > 0)
        report.notes.emplace_back("All heads share the latent, so under tensor parallelism every GPU holds all of it.");
    else if (deployment.gpus > 1 && deployment.gpus > model.kvHeads)
        report.notes.emplace_back("There are more GPUs than KV heads, so heads are replicated.");
    report.sources.push_back(model.name + ": " + model.source);
}

}  // namespace ridgepoint
