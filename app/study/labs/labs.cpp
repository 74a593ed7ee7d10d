#include "app/study/labs/labs.h"

#include "app/store/user_files.h"
#include "app/study/labs/lab_notes.h"
#include "app/study/practice/team_gpu.h"
#include "app/study/previous_copy.h"
#include "base/files.h"
#include "base/is_there.h"
#include "base/names.h"

#include <algorithm>

namespace ridgepoint {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view hintNote = "hint";

fs::path workingCopy(const Study& study, const labs::Lab& lab) {
    return labFilesFolder(study.setup().home) / fmt::format("{}{}", lab.id, sourceExtension(lab.language));
}

// A file that cannot be read as text counts too.
bool holdsOtherThan(const fs::path& file, std::string_view source) {
    try {
        return readTextFile(file) != source;
    } catch (const Error&) {
        return isThere(file);
    }
}

LabStatus statusOf(const LabProgress& state, bool isStarted) {
    if (state.lastPassed) return state.passedUnaided ? LabStatus::Passed : LabStatus::PassedAfterLooking;
    if (state.wasCorrect) return LabStatus::Correct;
    return isStarted ? LabStatus::Started : LabStatus::New;
}

PredictionState stateOf(Study& study, const labs::Lab& lab, const labs::Prediction& prediction) {
    const auto answers = notesOf(study, lab, predictionNote(prediction));
    if (answers.empty()) return {prediction};
    PredictionState state{prediction, answers.back().value, judge(answers.back().value, prediction.key)};
    if (const std::string theirs = teamGpuCeiling(study, lab, prediction); !theirs.empty())
        state.prediction.steps.push_back(theirs);
    return state;
}

const labs::Prediction& predictionToAnswer(Study& study, const labs::Lab& lab, std::string_view name) {
    if (!name.empty()) return findNamed("prediction", name, lab.predictions);
    for (const labs::Prediction& prediction : lab.predictions)
        if (!stateOf(study, lab, prediction).judgement) return prediction;
    throw badInput("{} has no prediction left to make. Run the lab.", lab.title);
}

std::vector<std::string> hintsTaken(Study& study, const labs::Lab& lab) {
    std::vector<std::string> hints = lab.hints;
    hints.resize(std::min(hints.size(), notesOf(study, lab, hintNote).size()));
    return hints;
}

// Each after those that it builds on. Otherwise kernels come before host code, and shorter labs before longer.
std::vector<const Topic*> topicsInLabOrder(const Curriculum& curriculum, const std::vector<LabSummary>& all) {
    std::vector<const Topic*> topics = allTopicsInOrder(curriculum);
    std::erase_if(topics,
                  [&](const Topic* topic) { return std::ranges::count(all, topic->id, &LabSummary::topic) == 0; });
    std::ranges::stable_sort(topics, {}, [&](const Topic* topic) {
        bool isHostCode = true;
        double minutes = 0;
        int count = 0;
        for (const LabSummary& lab : all) {
            if (lab.topic != topic->id) continue;
            isHostCode = isHostCode && lab.language == labs::Language::Cpp;
            minutes += lab.minutes;
            ++count;
        }
        return std::pair(isHostCode, minutes / count);
    });
    std::vector<std::string> ids;
    for (const Topic* topic : topics) ids.push_back(topic->id);
    return withPrerequisites(curriculum, ids);
}

}  // namespace

std::string_view labStatusName(LabStatus status) {
    constexpr std::array names{"new", "started", "correct", "passed after looking", "passed"};
    return names.at(static_cast<std::size_t>(status));
}

LabSummary labSummary(Study& study, const labs::Lab& lab) {
    LabSummary summary{lab.id, lab.title, lab.summary, lab.topic.text, lab.language, lab.minutes, lab.folder};
    summary.attempts = static_cast<int>(std::ranges::count(study.log().labRuns, lab.id, &LabRun::lab));
    const LabProgress& state = study.progress().lab(lab.id);
    summary.status = statusOf(state, summary.attempts > 0 || holdsOtherThan(workingCopy(study, lab), lab.starter));
    summary.comesBackOn = state.comesBackOn;
    return summary;
}

std::vector<LabSummary> listLabs(Study& study) {
    std::vector<LabSummary> all;
    for (const labs::Lab& lab : *study.content().labs) all.push_back(labSummary(study, lab));
    const std::vector<const Topic*> topics = topicsInLabOrder(study.curriculum(), all);
    std::ranges::stable_sort(all, {}, [&](const LabSummary& lab) {
        return std::tuple(std::ranges::find(topics, lab.topic, &Topic::id) - topics.begin(), lab.language, lab.minutes);
    });
    return all;
}

const labs::Lab& findLab(Study& study, std::string_view lab) { return findNamed("lab", lab, *study.content().labs); }

std::vector<PredictionState> predictionStates(Study& study, const labs::Lab& lab) {
    std::vector<PredictionState> states;
    for (const labs::Prediction& prediction : lab.predictions) states.push_back(stateOf(study, lab, prediction));
    return states;
}

Workbench startLab(Study& study, std::string_view name) {
    const labs::Lab& lab = findLab(study, name);
    const fs::path file = workingCopy(study, lab);
    if (!isThere(file)) writeFile(file, lab.starter);
    Workbench bench{.summary = labSummary(study, lab),
                    .file = file,
                    .source = readTextFile(file),
                    .predictions = predictionStates(study, lab),
                    .hintsTaken = hintsTaken(study, lab)};
    bench.hintsLeft = static_cast<int>(lab.hints.size() - bench.hintsTaken.size());
    return bench;
}

Workbench replaceLabSource(Study& study, std::string_view name, std::string_view source) {
    const fs::path file = workingCopy(study, findLab(study, name));
    const fs::path previous = holdsOtherThan(file, source) ? keepPreviousCopy(file, OlderCopy::Kept) : fs::path();
    writeFile(file, source);
    Workbench bench = startLab(study, name);
    bench.previousCopy = previous;
    return bench;
}

PredictionState predict(Study& study, std::string_view name, std::string_view prediction, std::string_view typed) {
    const labs::Lab& lab = findLab(study, name);
    const labs::Prediction& asked = predictionToAnswer(study, lab, prediction);
    const Judgement judgement = judge(typed, asked.key);
    if (judgement.verdict == Verdict::Unreadable) return {asked, std::string(typed), judgement};
    addNote(study, lab, "Made a prediction for", predictionNote(asked), typed);
    return stateOf(study, lab, asked);
}

std::vector<std::string> takeHint(Study& study, std::string_view name) {
    const labs::Lab& lab = findLab(study, name);
    if (hintsTaken(study, lab).size() < lab.hints.size()) addNote(study, lab, "Took a hint for", hintNote);
    return hintsTaken(study, lab);
}

LabSolution showSolution(Study& study, std::string_view name) {
    const labs::Lab& lab = findLab(study, name);
    const LabSummary summary = labSummary(study, lab);
    const bool lookedToday = summary.comesBackOn == study.studyDay() + LabProgress::daysToForget;
    if (summary.status != LabStatus::Passed && !lookedToday)
        addNote(study, lab, "Looked at the solution of", LabNote::solutionKind);
    return {lab.solution, lab.reasoning};
}

}  // namespace ridgepoint
