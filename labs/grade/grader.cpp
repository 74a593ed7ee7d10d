#include "labs/grade/grader.h"

#include "base/names.h"
#include "base/text.h"
#include "labs/grade/analysis.h"
#include "labs/grade/compare.h"
#include "labs/grade/expected.h"
#include "labs/grade/goals.h"
#include "labs/grade/headline.h"
#include "labs/grade/host/host_lab.h"
#include "labs/grade/inputs.h"
#include "labs/grade/triton/wording.h"
#include "labs/runner/gpu_figures.h"

#include <algorithm>
#include <future>

namespace ridgepoint::labs {
namespace {

void addCases(Grade& grade, const Lab& lab, const Report& report, const Expectations& expectations) {
    sim::RunResult all;
    bool hasFailed = false;
    for (std::size_t index = 0; index < lab.cases.size(); ++index) {
        if (index >= report.calls.size()) {
            grade.cases.push_back({.name = lab.cases[index].name});
            continue;
        }
        const sim::RunResult& run = report.calls[index].run;
        const bool failed =
            !grade.cases.emplace_back(gradeCase(lab.cases[index], report.calls[index], expectations[index])).correct;
        all += {.faults = run.faults};
        if (!run.output.empty() && (grade.output.empty() || (failed && !hasFailed))) grade.output = printedBy(run);
        hasFailed = hasFailed || failed;
    }
    for (const Trial& trial : report.trials) {
        CaseGrade tried = gradeCase(lab.cases[trial.call], trial.report, expectations[trial.call]);
        if (tried.correct || !grade.cases[trial.call].correct) continue;
        tried.name += trial.config.empty() ? std::string(inAnotherOrder) : ", autotuned to " + trial.config;
        all += {.faults = tried.faults};
        grade.cases[trial.call] = std::move(tried);
    }
    grade.faults = all.faults;
}

bool meetsRequiredGoals(const Grade& grade) {
    return std::ranges::all_of(grade.goals, [](const GoalGrade& goal) { return goal.met || !goal.required; });
}

// A goal must hold on every measured case. The first case that misses it is the one shown, else the first of all.
void addGoals(Grade& grade, const Lab& lab, const Report& report, const Facts& facts, const FactSheet& gpu) {
    for (std::size_t index = 0; index < report.calls.size(); ++index) {
        const Case& each = lab.cases[index];
        if (!each.measured || !report.calls[index].run.finished) continue;
        Profile profile = profileOf(report.calls[index], gpu);
        const std::vector<Measure> measured = measures(profile);
        bool isShown = !grade.profile;
        const bool allMet = meetsRequiredGoals(grade);
        for (std::size_t goal = 0; goal < lab.goals.size(); ++goal) {
            GoalGrade judged = judgeGoal(lab.goals[goal], lab, each, measured, facts);
            const bool isFirstMiss = grade.goals[goal].met && !judged.met;
            isShown = isShown || (allMet && isFirstMiss && judged.required);
            if (isFirstMiss) judged.shown += fmt::format(" ({})", each.name);
            if (!grade.profile || isFirstMiss) grade.goals[goal] = std::move(judged);
        }
        if (!isShown) continue;
        grade.profile = std::move(profile);
        grade.profiledCase = each.name;
    }
}

}  // namespace

CaseGrade gradeCase(const Case& each, const CallReport& call, const std::vector<Bytes>& expected) {
    CaseGrade grade{.name = each.name, .ran = true, .faults = call.run.faults};
    const bool readGarbage = std::ranges::any_of(grade.faults, [](const sim::Fault& fault) {
        return fault.kind == sim::FaultKind::Uninitialised || fault.kind == sim::FaultKind::Race;
    });
    auto pairs = expected.begin();
    for (std::size_t index = 0; call.run.finished && !grade.mismatch && index < each.arguments.size(); ++index)
        if (each.arguments[index].isChecked())
            grade.mismatch = compare(each.arguments[index], call.buffers.at(index), *pairs++, readGarbage);
    grade.correct = call.run.finished && grade.faults.empty() && !grade.mismatch;
    return grade;
}

std::string printedBy(const sim::RunResult& run) {
    return run.output + (run.outputCut ? "\n[the rest was dropped]\n" : "");
}

void addVerdict(Grade& grade) {
    const bool correct = grade.firstFailure() == nullptr;
    for (GoalGrade& goal : grade.goals) {
        goal.met = goal.met && correct;
        if (!correct) goal.advice.clear();
    }
    grade.verdict = !correct                    ? LabVerdict::Incorrect
                    : meetsRequiredGoals(grade) ? LabVerdict::Passed
                                                : LabVerdict::Correct;
}

const CaseGrade* Grade::firstFailure() const {
    const auto failure = std::ranges::find(cases, false, &CaseGrade::correct);
    return failure == cases.end() ? nullptr : &*failure;
}

const FactSheet& gradingGpu(const Facts& facts) { return findNamed("GPU", "h100-sxm", facts.gpus); }

Grade gradeSource(const Lab& lab, const std::string& source, const Facts& facts, const RunnerClient& runner,
                  const std::filesystem::path& cache) {
    if (lab.language == Language::Cpp) return gradeHostSource(lab, source, facts, runner);
    // The inputs are drawn while the compiler runs.
    auto calls = std::async(std::launch::async, callsFor, std::cref(lab));
    return gradeKernelSource(lab, source, [&] { return calls.get(); }, facts, runner, cache);
}

Grade gradeKernelSource(const Lab& lab, const std::string& source, const std::function<std::vector<Call>()>& inputs,
                        const Facts& facts, const RunnerClient& runner, const std::filesystem::path& cache) {
    const FactSheet& gpu = gradingGpu(facts);
    Job job{.gpu = gpu, .warpInstructions = lab.warpInstructions};
    job.program = runner.compile({.language = lab.language,
                                  .text = source,
                                  .solve = lab.parameters,
                                  .computeCapability = computeCapability(gpu)});
    Grade grade{.ranOn = backendText(gpu), .program = job.program, .goals = unjudgedGoals(lab)};
    if (job.program.compiled()) {
        job.calls = inputs();
        RunnerClient silent = runner;
        silent.progress = {};
        // The expected outputs are found while the cases run.
        auto expectations =
            std::async(std::launch::async, [&] { return expectationsFor(lab, job.calls, gpu, silent, cache); });
        const Report report = runner.run(job);
        if (report.program) grade.program = *report.program;
        if (grade.program.compiled()) {
            addCases(grade, lab, report, expectations.get());
            addGoals(grade, lab, report, facts, gpu);
            addVerdict(grade);
        }
    }
    addHeadline(grade);
    if (lab.language == Language::Triton) rewordForTriton(grade);
    return grade;
}

}  // namespace ridgepoint::labs
