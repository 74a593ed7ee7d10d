#include "app/study/labs/lab_timing.h"

#include "app/study/labs/lab_attempts.h"
#include "app/study/labs/lab_diagnosis.h"
#include "app/study/labs/lab_notes.h"
#include "app/study/labs/timing_parts.h"
#include "base/names.h"
#include "labs/grade/gpu/recorded_times.h"
#include "labs/grade/profile_file.h"

#include <algorithm>

namespace ridgepoint {
namespace {

using enum TimeBar::Kind;

const labs::Prediction* ceilingOf(const labs::Lab& lab) {
    const labs::Prediction* ceiling = findById(lab.predictions, "ceiling");
    return ceiling != nullptr && ceiling->key.value.dimension == inSeconds(1).dimension ? ceiling : nullptr;
}

// Empty until the user has given a time.
std::optional<double> predictedSeconds(Study& study, const labs::Lab& lab) {
    const labs::Prediction* ceiling = ceilingOf(lab);
    if (ceiling == nullptr) return std::nullopt;
    const auto answers = notesOf(study, lab, predictionNote(*ceiling));
    const auto given = answers.empty() ? std::nullopt : readAnswer(answers.back().value, ceiling->key).value;
    if (!given || given->dimension != ceiling->key.value.dimension || given->value <= 0) return std::nullopt;
    return given->value;
}

bool isH100Sxm(const labs::GpuInfo& gpu) {
    const auto has = [&](std::string_view word) { return gpu.name.find(word) != std::string::npos; };
    return has("H100") && (has("HBM3") || has("SXM")) && !gpu.isSlice;
}

// A broken file is for `content check` to report, and must not cost the user a run's result.
std::optional<labs::RecordedTimes> recordedTimesOf(const labs::Lab& lab) {
    try {
        return readRecordedTimes(lab);
    } catch (const Error&) {
        return std::nullopt;
    }
}

// What the recorded runs would give away of the predictions that are open, in a lab that has not been run.
struct HeldBack {
    bool rates = false;  // with the limit and the sweep
    bool times = false;
};

HeldBack heldBack(Study& study, const labs::Lab& lab) {
    HeldBack held;
    if (labSummary(study, lab).attempts > 0) return held;
    for (const labs::Prediction& prediction : lab.predictions) {
        const Dimension dimension = prediction.key.value.dimension;
        if (dimension.seconds == 0 || !notesOf(study, lab, predictionNote(prediction)).empty()) continue;
        held.rates = true;
        // No run reaches the ceiling, but one may well take another time that is asked for.
        held.times = held.times || (dimension == inSeconds(1).dimension && &prediction != ceilingOf(lab));
    }
    return held;
}

struct Extras {
    std::vector<TimeBar> bars;
    std::vector<std::string> notes;
};

void addPrediction(Study& study, const labs::Lab& lab, const labs::GpuInfo& gpu, Extras& extras) {
    const std::optional<double> predicted = predictedSeconds(study, lab);
    if (!predicted) return;
    if (isH100Sxm(gpu))
        extras.bars.push_back({Prediction, "Your ceiling", *predicted, "predicted"});
    else
        extras.notes.push_back(fmt::format("The ceiling that you predicted, {}, is for a whole H100 SXM, so it is not "
                                           "set against this GPU.",
                                           timeText(*predicted)));
}

void addBest(Study& study, const labs::Lab& lab, const AttemptTime& time, int attempt, Extras& extras) {
    std::vector<Attempt> others = listAttempts(study, lab.id);
    std::erase_if(others, [&](const Attempt& other) { return other.number == attempt; });
    const std::vector<BestTime> bests = bestTimes(others);
    const auto best = std::ranges::find_if(bests, [&](const BestTime& each) { return each.time.isLike(time); });
    const bool isNewBest = time.mayBeBest && attempt > 0 && (best == bests.end() || time.seconds < best->time.seconds);
    if (best != bests.end() && time.mayBeBest)
        extras.bars.push_back({Best, fmt::format("Your best {}(run {})", isNewBest ? "before " : "", best->attempt),
                               best->time.seconds, "measured"});
    if (isNewBest) extras.notes.emplace_back("This is your best time on this GPU.");
    if (!time.mayBeBest) extras.notes.emplace_back("Such a time never counts as your best.");
}

void addSolution(const labs::Lab& lab, const AttemptTime& time, Extras& extras) {
    const std::optional<labs::RecordedTimes> recorded = recordedTimesOf(lab);
    if (!recorded || !time.mayBeBest || !time.isLike({recorded->gpu, recorded->job.sizes})) return;
    for (const labs::RecordedStep& each : recorded->steps)
        if (each.step.kind == labs::LabStep::Kind::Solution && each.times)
            extras.bars.push_back({Solution, each.step.title, each.times->median, "recorded"});
}

TimingReport measuredLabReport(Study& study, const labs::Lab& lab, const labs::GpuRun& run, int attempt) {
    Extras extras;
    if (const std::optional<AttemptTime> time = attemptTime(run)) {
        addBest(study, lab, *time, attempt, extras);
        addSolution(lab, *time, extras);
        addPrediction(study, lab, run.gpu, extras);
    }
    TimingReport report = measuredReport(run, extras.bars);
    report.notes.insert(report.notes.begin(), extras.notes.begin(), extras.notes.end());
    return report;
}

void addRecordedStep(TimingReport& report, const labs::Timing& job, const labs::RecordedStep& recorded) {
    const labs::LabStep& step = recorded.step;
    const bool isSolution = step.kind == labs::LabStep::Kind::Solution;
    TimeBar bar{isSolution ? Solution : Step, step.name(), recorded.times ? recorded.times->median : 0, "recorded",
                recorded.correct ? "no time" : "incorrect"};
    if (!recorded.untimedBecause.empty()) report.notes.push_back(step.title + ": " + recorded.untimedBecause);
    for (const std::string& flag : recorded.flags)
        if (isSolution || flag != "launch_bound")
            report.warnings.push_back(fmt::format("{}. {}", step.title, flagWarning(flag)));
    if (isSolution && recorded.times) {
        report.headline = "The solution takes " + timingHeadline(job, recorded.times->median);
        report.setting = timingSetting(job, *recorded.times);
    }
    addSweepLine(report, job, bar, recorded.sweep);
    report.bars.push_back(std::move(bar));
}

}  // namespace

std::optional<TimingReport> recordedReport(Study& study, const labs::Lab& lab) {
    std::optional<labs::RecordedTimes> recorded = recordedTimesOf(lab);
    if (!recorded || recorded->steps.empty()) return std::nullopt;
    labs::Timing& job = recorded->job;
    TimingReport report{.title = "Recorded on " + recorded->gpu, .subject = "the solution is"};
    const HeldBack held = heldBack(study, lab);
    if (held.times) {
        report.headline = "The times wait until you have predicted, or run your own code.";
        return report;
    }
    if (held.rates) job.leastSeconds = job.copyBytesPerSecond = job.bytes = job.flops = 0;
    const bool hidesSteps = diagnosisOf(study, lab).isOpen;

    for (const labs::RecordedStep& each : recorded->steps)
        if (!hidesSteps || each.step.isStarterOrSolution()) addRecordedStep(report, job, each);
    for (TimeBar& bar : yardsticks(job, "recorded")) report.bars.push_back(std::move(bar));
    settleBars(report.bars, job, Solution);
    if (held.rates) {
        report.notes.push_back(fmt::format("The limit{} wait until you have predicted, or run your own code.",
                                           report.sweep ? ", the rates and the sweep" : " and the rates"));
        report.sweep.reset();
    }
    report.notes.push_back(fmt::format("Timed on {}, with a driver for CUDA {}. None of these is a time of your code.",
                                       recorded->date, recorded->driver));
    return report;
}

GpuResults labGpuResults(Study& study, const labs::Lab& lab, const labs::Grade* grade, int attempt) {
    GpuResults report{.recorded = recordedReport(study, lab)};
    if (grade == nullptr || !grade->onGpu) return report;
    report.measured = measuredLabReport(study, lab, *grade->onGpu, attempt);
    report.nsight = nsightReport(*grade->onGpu, grade->profile ? &*grade->profile : nullptr);
    if (!report.nsight || report.nsight->kernels.empty()) return report;
    report.nsight->note.insert(0, "One call at the timed sizes. ");
    if (!grade->passed() && diagnosisOf(study, lab).isOpen) report.nsight->dropAdvice();
    return report;
}

GpuResults fileGpuResults(const labs::FileProfile& profiled) {
    if (!profiled.onGpu) return {};
    return {measuredReport(*profiled.onGpu), nsightReport(*profiled.onGpu, &profiled.profile)};
}

std::vector<labs::LabStep> solutionSteps(const labs::Lab& lab) {
    std::vector<labs::LabStep> steps = readSteps(lab);
    steps.erase(steps.begin());
    return steps;
}

}  // namespace ridgepoint
