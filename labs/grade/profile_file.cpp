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
#include <cstring>

namespace ridgepoint::labs {
namespace {

sim::Dim3 parseDimensions(std::string_view flag, const std::string& text) {
    if (text.empty())
        throw badInput("No {0} was given. Add --{0} X,Y,Z, or a first line such as // launch: --grid 4 --block 256.",
                       flag);
    std::vector<std::uint32_t> sizes;
    for (const std::string& part : split(text, ','))
        sizes.push_back(parseNumber<std::uint32_t>(trimmed(part)).value_or(0));
    if (sizes.size() > 3 || std::ranges::count(sizes, 0U) > 0)
        throw badInput("--{} {} is not one to three whole numbers from 1, such as 64 or 32,8.", flag, text);
    sizes.resize(3, 1);
    return {sizes[0], sizes[1], sizes[2]};
}

LaunchShape parseShape(const LaunchFlags& flags) {
    const auto shared = flags.shared.empty() ? 0 : parseNumber<std::uint32_t>(flags.shared);
    if (!shared) throw badInput("--shared {} is not a whole number of bytes.", flags.shared);
    return {parseDimensions("grid", flags.grid), parseDimensions("block", flags.block), *shared};
}

std::optional<Bytes> scalarBytes(Element element, std::string_view text) {
    Bytes bytes(elementSize(element));
    if (isFloating(element)) {
        const auto value = parseNumber<double>(text);
        if (!value) return std::nullopt;
        writeElement(element, bytes, 0, *value);
        return bytes;
    }
    // Either reading of the bits will do, since i32 also stands for unsigned.
    const auto value = parseNumber<std::int64_t>(text);
    const double range = std::ldexp(1, 8 * static_cast<int>(bytes.size()));
    if (!value || static_cast<double>(*value) >= range || static_cast<double>(*value) < -range / 2) return std::nullopt;
    std::memcpy(bytes.data(), &*value, bytes.size());
    return bytes;
}

std::optional<Argument> argumentOf(std::string_view spec) {
    const std::size_t typeEnd = std::min(spec.find_first_of("[="), spec.size());
    const auto type = std::ranges::find(elementNames(), spec.substr(0, typeEnd));
    if (type == elementNames().end()) return std::nullopt;
    Argument argument{.element = static_cast<Element>(type - elementNames().begin())};
    std::string_view rest = spec.substr(typeEnd);
    if (rest.starts_with('=')) {
        const auto bytes = scalarBytes(argument.element, rest.substr(1));
        if (!bytes) return std::nullopt;
        argument.bytes = *bytes;
        return argument;
    }
    argument.isBuffer = true;
    argument.fill = rest.ends_with("=pattern") ? Fill::Pattern : Fill::Zeros;
    if (argument.fill == Fill::Pattern) rest.remove_suffix(std::string_view("=pattern").size());
    const auto count = rest.ends_with(']') ? parseNumber<std::int64_t>(rest.substr(1, rest.size() - 2)) : std::nullopt;
    if (!count || *count < 1) return std::nullopt;
    argument.shape = {*count};
    return argument;
}

std::vector<Argument> parseArguments(const ProfileRequest& request) {
    std::vector<Argument> arguments;
    for (const std::string& spec : request.launch.arguments) {
        auto argument = argumentOf(spec);
        if (!argument)
            throw badInput("Cannot read --arg {}. Write f32[1024] for zeros, f32[1024]=pattern, or i32=5 for a scalar "
                           "that fits its type. The types are {}.",
                           spec, joined({elementNames().begin(), elementNames().end()}, " "));
        argument->name = fmt::format("argument {}", arguments.size());
        argument->returned = argument->isBuffer && request.keepBuffers;
        arguments.push_back(std::move(*argument));
    }
    return arguments;
}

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
std::string tooLargeToSimulate(const Call& call, const LaunchShape& shape, std::int64_t warpInstructions) {
    if (bytesOf(call) > static_cast<double>(sim::largestBuffer))
        return fmt::format("The buffers take {:.0f} MiB; the simulator's limit is {} MiB. Profile a smaller size.",
                           std::ceil(bytesOf(call) / (1 << 20)), sim::largestBuffer >> 20);
    const auto threads = [](const sim::Dim3& size) { return static_cast<double>(size.x) * size.y * size.z; };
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

LaunchFlags parseLaunchFlags(std::string_view text) {
    std::vector<std::string> words = split(replaced(std::string(text), "\t", " "), ' ');
    std::erase(words, "");
    LaunchFlags flags;
    const std::map<std::string_view, std::string*> single{
        {"--kernel", &flags.kernel}, {"--grid", &flags.grid}, {"--block", &flags.block}, {"--shared", &flags.shared}};
    for (std::size_t at = 0; at < words.size(); at += 2) {
        if (at + 1 == words.size() || (words[at] != "--arg" && !single.contains(words[at])))
            throw badInput("Cannot read the launch at \"{}\". It takes --kernel, --grid, --block, --shared and --arg, "
                           "each with a value.",
                           words[at]);
        (words[at] == "--arg" ? flags.arguments.emplace_back() : *single.at(words[at])) = words[at + 1];
    }
    return flags;
}

std::string launchLine(std::string_view source) {
    constexpr std::string_view start = "// launch:";
    const std::string_view line = source.substr(0, source.find('\n'));
    return line.starts_with(start) ? std::string(trimmed(line.substr(start.size()))) : "";
}

FileProfile profileFile(const ProfileRequest& request, const std::stop_token& stop, const StageListener& progress) {
    const Backend backend = parseBackend(request.backend);
    const LaunchShape shape = parseShape(request.launch);
    Call call{parseArguments(request), shape};
    FileProfile result{.unsimulatedBecause = tooLargeToSimulate(call, shape, request.warpInstructions)};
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
