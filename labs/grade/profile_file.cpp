#include "labs/grade/profile_file.h"

#include "base/text.h"
#include "labs/compile/parameter_names.h"
#include "labs/grade/analysis.h"
#include "labs/grade/gpu/gpu_profile.h"
#include "labs/grade/gpu/timing.h"
#include "labs/runner/client.h"
#include "labs/runner/gpu/gpu_client.h"
#include "labs/runner/gpu_figures.h"
#include "labs/runner/remote/link.h"
#include "labs/sim/memory.h"

#include <algorithm>
#include <cmath>

namespace ridgepoint::labs {
namespace {

void nameArguments(std::vector<Argument>& arguments, const std::string& source, const CompiledProgram& program) {
    const auto kernel = std::ranges::find(program.kernels, program.entry, &KernelResources::symbol);
    if (kernel == program.kernels.end()) return;
    const std::vector<std::string> names = parameterNames(source, kernel->name);
    if (names.size() != arguments.size()) return;
    for (std::size_t index = 0; index < names.size(); ++index)
        if (!names[index].empty()) arguments[index].name = names[index];
}

double bytesOf(const Call& call) {
    double bytes = 0;
    for (const Argument& argument : call.arguments)
        bytes += static_cast<double>(elementCount(argument.shape)) * static_cast<double>(elementSize(argument.element));
    return bytes;
}

// Empty if the simulator may be able to run it.
std::string tooLargeToSimulate(const Call& call, std::int64_t warpInstructions) {
    if (bytesOf(call) > static_cast<double>(sim::largestBuffer))
        return fmt::format("The buffers take {:.0f} MiB; the simulator's limit is {} MiB. Profile a smaller size.",
                           std::ceil(bytesOf(call) / (1 << 20)), sim::largestBuffer >> 20);
    const auto threads = [](const sim::Dim3& size) { return static_cast<double>(size.x) * size.y * size.z; };
    const LaunchShape& shape = call.launch.value();
    const double warps = threads(shape.grid) * std::ceil(threads(shape.block) / 32);
    // No kernel that does anything takes fewer instructions than this.
    constexpr double fewestEach = 4;
    if (warps * fewestEach > static_cast<double>(warpInstructions))
        return fmt::format("The launch has {:.0f} warps, too many for the limit of {} warp instructions. Profile a "
                           "smaller size, or raise --max-instructions.",
                           warps, withThousands(warpInstructions));
    return {};
}

void requireRoom(const Call& call, const GpuInfo& gpu, bool keepsBuffers) {
    if (bytesOf(call) > static_cast<double>(gpu.memoryBytes))
        throw badInput("The buffers take {:.1f} GB, and the {} has {:.1f}. Profile a smaller size.",
                       bytesOf(call) / 1e9, gpu.name, static_cast<double>(gpu.memoryBytes) / 1e9);
    if (keepsBuffers && bytesOf(call) > static_cast<double>(sim::largestBuffer))
        throw badInput("At most {} MiB of buffers can be dumped. Profile a smaller size.", sim::largestBuffer >> 20);
}

// Beside a real GPU, what the simulator cannot finish is left to that.
void simulate(FileProfile& result, const Job& job, bool hasGpu, const std::stop_token& stop) {
    Report report;
    try {
        report = RunnerClient{.stop = stop, .timeLimit = std::chrono::minutes(10)}.run(job);
    } catch (const SimulatorLack& lack) {
        if (!hasGpu) throw;
        result.unsimulatedBecause = fmt::format("The simulator cannot run {}.", lack.lacked);
        return;
    }
    if (hasGpu && timedOut(report.calls.at(0).run)) {
        result.unsimulatedBecause = "It passed the simulator's limit on work.";
        return;
    }
    result.ranOn = backendText(job.gpu);
    result.profile = profileOf(report.calls.at(0), job.gpu);
    result.buffers = std::move(report.calls[0].buffers);
}

}  // namespace

FileProfile profileFile(const ProfileRequest& request, const std::stop_token& stop, const StageListener& progress) {
    const Backend backend = parseBackend(request.backend);
    Call call = callFor(request.launch, request.keepBuffers);
    FileProfile result{.unsimulatedBecause = tooLargeToSimulate(call, request.warpInstructions)};
    if (backend.isSimulator() && !result.unsimulatedBecause.empty()) throw badInput("{}", result.unsimulatedBecause);
    const KeptLink kept;
    const std::optional<GpuInfo> gpu =
        backend.isSimulator() ? std::nullopt : std::optional(probeGpu(backend, stop, progress));
    if (gpu) requireRoom(call, *gpu, request.keepBuffers);
    const FactSheet* known = gpu ? sheetOf(*gpu, request.knownGpus) : &request.gpu;
    const FactSheet target = known != nullptr ? *known : sheetLike(gpu.value(), request.knownGpus);
    result.program = RunnerClient{stop}.compile({.text = request.source,
                                                 .kernel = request.launch.kernel,
                                                 .includeFolder = request.includeFolder,
                                                 .computeCapability = computeCapability(target)});
    if (!result.program.compiled()) return result;
    nameArguments(call.arguments, request.source, result.program);
    if (result.unsimulatedBecause.empty())
        simulate(result, {result.program, target, {call}, request.warpInstructions}, gpu.has_value(), stop);
    if (gpu) addGpuRun(result, call, backend, *gpu, request.knownGpus, {stop, progress});
    return result;
}

}  // namespace ridgepoint::labs
