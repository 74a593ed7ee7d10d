#include "app/cli/labs/workbench_text.h"

namespace ridgepoint::cli {
namespace {

std::string promptText(const labs::Prediction& prediction, const std::string& lab) {
    const std::string& unit = prediction.key.unit;
    return fmt::format("{}({}{}) ridgepoint lab predict {} ANSWER\n", wrapped("Predict first. " + prediction.prompt),
                       toleranceText(prediction.key), unit.empty() ? "" : "; a bare number is in " + unit, lab);
}

}  // namespace

std::string predictionText(const std::vector<PredictionState>& predictions, const std::string& lab) {
    for (const PredictionState& state : predictions)
        if (!state.judgement) return promptText(state.prediction, lab);
    return "";
}

std::string editText(const Workbench& bench) {
    const std::string kept =
        bench.previousCopy.empty() ? "" : fmt::format("What was there is kept as {}\n", bench.previousCopy.string());
    return fmt::format("{}Edit {}\nThen: ridgepoint lab run {} --watch\n", kept, bench.file.string(), bench.summary.id);
}

}  // namespace ridgepoint::cli
