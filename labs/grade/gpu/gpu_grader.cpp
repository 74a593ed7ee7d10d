#include "labs/grade/gpu/gpu_grader.h"

#include "base/text.h"
#include "labs/grade/compare.h"
#include "labs/grade/expected.h"
#include "labs/grade/goals.h"
#include "labs/grade/gpu/gpu_setup.h"
#include "labs/grade/gpu/timed_lab.h"
#include "labs/grade/gpu/timing.h"
#include "labs/grade/headline.h"
#include "labs/grade/inputs.h"
#include "labs/runner/gpu/gpu_client.h"
#include "labs/runner/remote/link.h"

#include <future>

namespace ridgepoint::labs {
namespace {

class GpuGrader {
public:
    GpuGrader(const Backend& backend, const Lab& lab, const Facts& facts, const RunnerClient& runner)
        : m_backend(backend), m_lab(lab), m_facts(facts), m_runner(runner), m_silent(runner),
          m_timed(readTimedLab(lab)), m_calls(std::async(std::launch::async, callsFor, std::cref(lab))),
          m_gpu(probeGpu(backend, runner.stop, runner.progress)) {
        m_silent.progress = {};
        if (!meetsNeed(m_gpu.computeCapability, m_timed.needs))
            throw missing(
                "This lab needs a GPU with {}, and the {} is sm_{}. The simulator runs it: use --backend sim.",
                m_timed.needs, m_gpu.name, m_gpu.computeCapability);
    }

    Grade grade(const std::string& source, const std::filesystem::path& cache) {
        simulate(source, cache);
        m_grade.onGpu = {.gpu = m_gpu, .untimedBecause = "A wrong kernel gets no time."};
        if (!m_grade.correct()) return m_grade;

        const std::vector<Call>& calls = m_calls.get();
        const GpuJob job = jobFor(source, calls);
        if (m_runner.progress) m_runner.progress(fmt::format("Checking and timing on the {}.", m_gpu.name));
        const GpuReport report = runOnGpu(m_backend, job, m_runner.stop, m_runner.progress);
        addCases(report, expectationsFor(m_lab, calls, gradingGpu(m_facts), m_silent, cache));
        const TimedReport* failedWhenTimed = addTimedChecks(job, report);
        addVerdict(m_grade);
        m_grade.ranOn = fmt::format("the {} on {}{}", m_gpu.name, m_backend.place(),
                                    m_lacked.empty() ? ", with the goals counted by the simulator" : "");
        if (m_grade.correct()) addTiming(job, report);
        explain(failedWhenTimed);
        return m_grade;
    }

private:
    void simulate(const std::string& source, const std::filesystem::path& cache) {
        try {
            m_grade = gradeKernelSource(m_lab, source, [&] { return m_calls.get(); }, m_facts, m_runner, cache);
        } catch (const SimulatorLack& lack) {
            m_lacked = lack.lacked;
            m_grade = {.verdict = LabVerdict::Correct, .goals = unjudgedGoals(m_lab), .counts = false};
            m_grade.cases.resize(m_lab.cases.size());
            for (GoalGrade& goal : m_grade.goals) goal.shown = "not counted";
        }
    }

    [[nodiscard]] CompiledProgram compiled(const std::string& source) const {
        if (m_gpu.computeCapability == Source{}.computeCapability && !m_grade.program.cubin.empty() &&
            m_lab.language == Language::Cuda)
            return m_grade.program;
        CompiledProgram program = m_silent.compile({.language = m_lab.language,
                                                    .text = source,
                                                    .solve = m_lab.parameters,
                                                    .computeCapability = m_gpu.computeCapability});
        if (program.compiled()) return program;
        throw missing("This compiles for an H100 and not for the {} ({}). Nothing was recorded; the simulator still "
                      "runs it.",
                      m_gpu.name, diagnosticText(program.diagnostics.at(0)));
    }

    GpuJob jobFor(const std::string& source, const std::vector<Call>& calls) {
        if (m_runner.progress) m_runner.progress(fmt::format("Compiling for the {}.", m_gpu.name));
        auto reference = std::async(std::launch::async, [&] {
            return compileReference(m_lab, calls.at(0), m_gpu.computeCapability, m_silent);
        });
        GpuJob job = emptyGpuJob(m_gpu, m_silent);
        job.program = compiled(source);
        if (!m_lacked.empty()) m_grade.program = job.program;
        for (const Call& call : calls) job.cases.push_back({call});
        for (const TimedSize& size : m_timed.sizes) job.timed.push_back(timedCallFor(size.sized));
        if (m_lab.language == Language::Triton) job = scripted(job, sheetLike(m_gpu, m_facts.gpus), m_runner.stop);
        job.reference = reference.get();
        if (!m_timed.sizes.empty()) askForPeers(job, m_lab, m_timed.sizes[0].sized);
        return job;
    }

    void addCases(const GpuReport& report, const Expectations& expectations) {
        for (std::size_t index = 0; index < m_lab.cases.size(); ++index) {
            CaseGrade& graded = m_grade.cases[index];
            if (index >= report.cases.size()) {
                graded = {.name = m_lab.cases[index].name};
                continue;
            }
            graded = gradeCase(m_lab.cases[index], report.cases[index], expectations[index]);
            if (!graded.correct) graded.name += ", on the GPU";
            addFaults(graded.faults);
        }
    }

    // A GPU names no line, and can be at fault itself, so these never count against the user.
    void addFaults(const std::vector<sim::Fault>& faults) {
        m_grade.faults.insert(m_grade.faults.end(), faults.begin(), faults.end());
        m_grade.counts = m_grade.counts && faults.empty();
    }

    // Returns the timed call that failed, if one did and every case was right.
    const TimedReport* addTimedChecks(const GpuJob& job, const GpuReport& report) {
        if (m_grade.firstFailure() != nullptr) return nullptr;
        for (std::size_t index = 0; index < report.timed.size(); ++index) {
            const TimedReport& timed = report.timed[index];
            const Case& sized = m_timed.sizes[index].sized;
            if (!timed.wrong && !timed.fault) continue;
            CaseGrade& failed = m_grade.cases.emplace_back(CaseGrade{.name = sized.name, .ran = true});
            failed.name += timed.wasRightBeforeTiming ? ", on fresh inputs after its timing" : ", on the GPU";
            const std::vector<Script>& scripts = job.timed[index].scripts;
            if (timed.wrong && scripts.size() > 1) failed.name += ", autotuned to " + scripts.at(timed.script).config;
            if (timed.wrong) failed.mismatch = mismatchOf(sized.arguments.at(timed.wrong->argument), *timed.wrong);
            if (timed.fault) addFaults(failed.faults = {*timed.fault});
            // The timed sizes may lie past those that the brief asks for.
            m_grade.counts = m_grade.counts && timed.wasRightBeforeTiming;
            return &timed;
        }
        return nullptr;
    }

    void addTiming(const GpuJob& job, const GpuReport& report) {
        if (m_timed.sizes.empty()) {
            m_grade.onGpu = {.gpu = report.gpu, .untimedBecause = "This lab has no sizes to time it at."};
            return;
        }
        const TimedSize& size = m_timed.sizes[0];
        GpuRun& run = m_grade.onGpu.emplace(gpuRunOf(report, {size.bytes, size.flops, m_timed.peak}, m_facts.gpus));
        if (!run.timing) return;
        run.timing->sizes = size.sized.name;
        if (const auto& scripts = job.timed[0].scripts; !scripts.empty())
            run.timing->config = scripts.at(report.timed[0].script).config;
        run.timing->sweptSize = m_timed.sweptSize;
        for (std::size_t index = 1; index < report.timed.size() && !report.timed[index].seconds.empty(); ++index)
            run.timing->sweep.push_back(
                {m_timed.sizes[index].swept, m_timed.sizes[index].bytes, timesOf(report.timed[index].seconds)});
    }

    void explain(const TimedReport* failedWhenTimed) {
        if (m_grade.correct() && m_lacked.empty()) return;
        if (m_grade.correct()) {
            m_grade.verdict = LabVerdict::Correct;
            m_grade.headline = fmt::format("Right in all {} on the GPU, but the simulator cannot run {}, so races and "
                                           "goals were not checked.",
                                           counted(std::ssize(m_grade.cases), "case"), m_lacked);
            m_grade.nextStep = "To pass, write it in a way that the simulator runs.";
            return;
        }
        addHeadline(m_grade);
        const auto metWhenTimed = [&](sim::FaultKind kind) {
            return failedWhenTimed->fault && failedWhenTimed->fault->kind == kind;
        };
        if (failedWhenTimed == nullptr)
            m_grade.nextStep = "Run it under compute-sanitizer, which names the line. If that finds nothing, check "
                               "the GPU with nvidia-smi.";
        else if (metWhenTimed(sim::FaultKind::ReadOnly))
            m_grade.nextStep = "It leaves its inputs alone at the small sizes. Take scratch from cudaMalloc here too.";
        else if (metWhenTimed(sim::FaultKind::Timeout))
            m_grade.nextStep = "It is right at the small sizes. Spread the work over more blocks, or look for a loop "
                               "that never ends, or a block that waits for one that has not started.";
        else if (failedWhenTimed->fault)
            m_grade.nextStep =
                "It is right at the small sizes. Run it at this one under compute-sanitizer, which names "
                "the line. Suspect an index that overflows 32 bits, a fixed-size array, or a grid past its limit.";
        else if (failedWhenTimed->wasRightBeforeTiming)
            m_grade.nextStep = "It was right at first. Look for something that outlives a call, or for a rare race.";
        else
            m_grade.nextStep = "It is right at the small sizes. Look for an index that overflows 32 bits, a grid past "
                               "its limit, a fixed-size array, or a sum that loses precision as it grows.";
    }

    const Backend& m_backend;
    const Lab& m_lab;
    const Facts& m_facts;
    const RunnerClient& m_runner;
    RunnerClient m_silent;
    TimedLab m_timed;
    std::shared_future<std::vector<Call>> m_calls;  // drawn while the GPU is probed
    GpuInfo m_gpu;
    Grade m_grade;
    std::string m_lacked;  // what the simulator cannot run, if anything
};

}  // namespace

Grade gradeOn(const Backend& backend, const Lab& lab, const std::string& source, const Facts& facts,
              const RunnerClient& runner, const std::filesystem::path& cache) {
    if (backend.isSimulator()) return gradeSource(lab, source, facts, runner, cache);
    const KeptLink kept;
    return GpuGrader(backend, lab, facts, runner).grade(source, cache);
}

}  // namespace ridgepoint::labs
