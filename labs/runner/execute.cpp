#include "labs/runner/execute.h"

#include "labs/compile/cuda.h"
#include "labs/compile/host/host_compiler.h"
#include "labs/runner/cuda/cuda_host.h"
#include "labs/runner/host/host_run.h"
#include "labs/runner/scratch_folder.h"
#include "labs/runner/sim_device.h"
#include "labs/runner/triton/triton_run.h"

#include <algorithm>

namespace ridgepoint::labs {
namespace {

// Each case has a fresh device, where on a GPU `__device__` and static variables outlive a call. So one case is also
// run twice on one device, and is judged by the second call.
void judgeBySecondCall(const Job& job, const sim::Module& module, const Call& call, CallReport& report) {
    const Job twice{.program = job.program, .gpu = job.gpu, .warpInstructions = 2 * job.warpInstructions};
    SimDevice device(twice, call);
    LoadedCode& code = device.load(module, job.program.kernels);
    runCudaCall(device, code, call);
    for (std::size_t index = 0; index < call.arguments.size(); ++index) {
        const Argument& argument = call.arguments[index];
        sim::Buffer* buffer = argument.returned ? device.memory().find(device.address(index)) : nullptr;
        if (buffer == nullptr) continue;
        std::ranges::fill(buffer->bytes, sim::garbageByte);
        std::ranges::copy(argument.bytes, buffer->bytes.begin());
    }
    runCudaCall(device, code, call);
    CallReport second = device.finish();
    if (second.buffers == report.buffers && second.run.faults.empty()) return;
    report.buffers = std::move(second.buffers);
    report.run.faults = std::move(second.run.faults);
    report.run.finished = second.run.finished;
    report.run.output +=
        "[A second call of solve gave another result. Is a __device__ or static variable never reset?]\n";
}

// Atomics are no race, so a kernel that needs the first lane, warp or block to come first would otherwise pass.
// The first case of several blocks is tried, and those with atomics for as long as they are cheap.
void tryBackwards(const Job& job, const sim::Module& module, Report& report) {
    const auto hasSeveralBlocks = [](const KernelLaunches& kernel) { return kernel.busiest.grid.count() > 1; };
    std::int64_t instructionsLeft = 1'000'000;
    bool triedSeveralBlocks = false;
    for (std::size_t index = 0; index < report.calls.size(); ++index) {
        const sim::RunResult& run = report.calls[index].run;
        if (!run.finished || !run.faults.empty()) return;
        const bool isFirstOfSeveral =
            !triedSeveralBlocks && std::ranges::any_of(report.calls[index].kernels, hasSeveralBlocks);
        const bool hasAtomics = run.counters.globalAtomics + run.counters.sharedAtomics > 0;
        if (!isFirstOfSeveral && (!hasAtomics || run.counters.warpInstructions > instructionsLeft)) continue;
        triedSeveralBlocks = triedSeveralBlocks || isFirstOfSeveral;
        instructionsLeft -= run.counters.warpInstructions;
        SimDevice device(job, job.calls[index], true);
        runCudaCall(device, device.load(module, job.program.kernels), job.calls[index]);
        CallReport call = device.finish();
        // Races were looked for already, and the detector takes the lanes of an atomic in their usual order.
        std::erase_if(call.run.faults, [](const sim::Fault& fault) { return fault.kind == sim::FaultKind::Race; });
        // Blocks that wait for earlier ones poll for longer in this order, which is no fault of theirs.
        if (!timedOut(call.run)) report.trials.push_back({index, "", std::move(call)});
    }
}

}  // namespace

CompiledProgram compileHere(const Source& source) {
    if (source.language == Language::Triton) return tritonScript(source);
    return source.language == Language::Cpp ? compileHost(source, scratchFolder()) : compileCuda(source);
}

Report simulateHere(const Job& job) {
    if (job.program.language == Language::Triton) return runTriton(job);
    if (job.program.language == Language::Cpp) return runHostTests(job);
    const sim::Module module = parsedPtx(job.program);
    Report report;
    for (const Call& call : job.calls) {
        SimDevice device(job, call);
        runCudaCall(device, device.load(module, job.program.kernels), call);
        const sim::RunResult& run = report.calls.emplace_back(device.finish()).run;
        if (timedOut(run) || run.unsupported) break;
    }
    const bool isGraded = job.checks && !report.calls.empty() && !job.calls.front().launch;
    if (isGraded && report.calls.front().run.finished && report.calls.front().run.faults.empty())
        judgeBySecondCall(job, module, job.calls.front(), report.calls.front());
    if (isGraded) tryBackwards(job, module, report);
    return report;
}

}  // namespace ridgepoint::labs
