#include "labs/grade/gpu/gpu_profile.h"

#include "labs/grade/analysis.h"
#include "labs/grade/gpu/gpu_setup.h"
#include "labs/grade/gpu/timing.h"
#include "labs/runner/gpu/gpu_client.h"

namespace ridgepoint::labs {
namespace {

GpuCall drawnOnGpu(const Call& call) {
    GpuCall made{call};
    for (std::size_t index = 0; index < call.arguments.size(); ++index)
        if (call.arguments[index].fill == Fill::Pattern)
            made.draws[index] = {Draw::Kind::List, patternValues(call.arguments[index].element)};
    return made;
}

// Only the simulator knows what the kernel touched and worked out.
Workload workloadOf(const FileProfile& profiled) {
    if (!profiled.unsimulatedBecause.empty()) return {};
    const RooflinePoint& point = profiled.profile.roofline;
    return {point.bytes, point.flops, peakFor(profiled.profile.run.counters)};
}

}  // namespace

void addGpuRun(FileProfile& profiled, const Call& call, const Backend& backend, const GpuInfo& gpu,
               const std::vector<FactSheet>& known, const RunnerClient& runner) {
    sim::RunResult& run = profiled.profile.run;
    profiled.onGpu = {.gpu = gpu, .untimedBecause = "A kernel with a fault gets no time."};
    GpuJob job = emptyGpuJob(gpu, {runner.stop});
    job.program = profiled.program;
    job.cases = {drawnOnGpu(call)};
    if (run.faults.empty()) job.timed = job.cases;
    GpuReport report = runOnGpu(backend, job, runner.stop, runner.progress);

    profiled.ranOn =
        fmt::format("the {} on {}{}", gpu.name, backend.place(),
                    profiled.unsimulatedBecause.empty() ? ", with each line counted by the simulator" : "");
    profiled.buffers = std::move(report.cases.at(0).buffers);
    profiled.buffers.resize(call.arguments.size());
    run += report.cases[0].run;
    if (!report.timed.empty() && report.timed[0].fault) run += {.faults = {*report.timed[0].fault}};
    if (run.faults.empty()) profiled.onGpu = gpuRunOf(report, workloadOf(profiled), known);
}

}  // namespace ridgepoint::labs
