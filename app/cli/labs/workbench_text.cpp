#include "app/cli/labs/workbench_text.h"

#include "app/cli/practice/problem_text.h"

namespace ridgepoint::cli {
namespace {

std::string promptText(const labs::Prediction& prediction, const std::string& lab) {
    return fmt::format("{}{} ridgepoint lab predict {} ANSWER\n", wrapped("Predict first. " + prediction.prompt),
                       answerFormText(prediction.key), lab);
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
