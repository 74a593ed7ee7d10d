#include "labs/runner/sim_device.h"

#include "base/error.h"
#include "labs/runner/gpu_figures.h"

#include <algorithm>

namespace ridgepoint::labs {
namespace {

using sim::FaultKind;

void fillWithPattern(Element element, Bytes& bytes) {
    const std::vector<double> values = patternValues(element);
    const std::size_t period = values.size();
    const std::size_t size = elementSize(element);
    for (std::size_t index = 0; index < std::min(period, bytes.size() / size); ++index)
        writeElement(element, bytes, index, values[index]);
    for (std::size_t at = period * size; at < bytes.size(); ++at) bytes[at] = bytes[at - period * size];
}

sim::Address allocateFor(const Argument& argument, sim::Memory& memory) {
    const sim::Address address = memory.allocate({.name = argument.name,
                                                  .size = byteCount(argument),
                                                  .initialised = argument.fill != Fill::Garbage,
                                                  .readOnly = argument.readOnly,
                                                  .elementSize = elementSize(argument.element)});
    if (argument.fill == Fill::Given) memory.write(address, argument.bytes);
    if (argument.fill == Fill::Pattern) fillWithPattern(argument.element, memory.find(address)->bytes);
    return address;
}

bool isOnHost(const sim::Buffer* buffer) { return buffer != nullptr && buffer->placement == sim::Placement::Host; }

}  // namespace

SimDevice::SimDevice(const Job& job, const Call& call, bool backwards) : Device(job, call), m_backwards(backwards) {
    std::vector<sim::Address> addresses;
    for (const Argument& argument : call.arguments)
        addresses.push_back(argument.isBuffer ? allocateFor(argument, memory()) : 0);
    setAddresses(std::move(addresses));
}

bool SimDevice::launch(LoadedCode& code, const LaunchStep& step) {
    if (!withinLimits(step.line)) return false;
    const KernelResources kernel = code.resourcesOf(step.symbol);
    sim::Launch launch{.kernel = step.symbol,
                       .grid = step.shape.grid,
                       .block = step.shape.block,
                       .dynamicShared = step.shape.dynamicShared,
                       .parameters = step.parameters,
                       .registersPerThread = static_cast<std::uint32_t>(kernel.registers),
                       .returnLines = job().program.returnLines,
                       .gpu = limitsOf(job().gpu, kernel, step.shape, step.allowedDynamicShared),
                       .checks = job().checks,
                       .trust = step.trust,
                       .backwards = m_backwards};
    launch.limits.warpInstructions =
        std::max<std::int64_t>(job().warpInstructions - report().run.counters.warpInstructions, 1);
    sim::RunResult run = code.program.launch(launch);
    for (sim::Fault& fault : run.faults)
        if (fault.lines.empty() && step.line > 0) fault.lines = {step.line};
    countLaunch(kernel, step.shape, run.counters.warpInstructions, code.program.lastSchedule());
    add(run);
    return run.finished && !run.unsupported;
}

void SimDevice::countLaunch(const KernelResources& kernel, const LaunchShape& shape, std::int64_t warpInstructions,
                            const sim::Schedule& schedule) {
    const auto same = [&](const KernelLaunches& other) { return other.resources.symbol == kernel.symbol; };
    const auto found = std::ranges::find_if(report().kernels, same);
    KernelLaunches& launches = found == report().kernels.end() ? report().kernels.emplace_back() : *found;
    launches.resources = kernel;
    ++launches.count;
    launches.warpInstructions += warpInstructions;
    launches.longestSmInstructions +=
        static_cast<double>(warpInstructions) * largestSmShare(job().gpu, schedule.blockWork);
    report().asyncCopyBytes += schedule.asyncCopyBytes;
    report().flopsDuringCopies += schedule.flopsDuringCopies;
    if (warpInstructions < launches.busiestWarpInstructions) return;
    launches.busiest = shape;
    launches.busiestWarpInstructions = warpInstructions;
}

bool SimDevice::set(const SetStep& step) {
    return transfer(step.to, step.count, step.line, [&] {
        memory().fill(step.to, step.value, step.count);
        report().copiedBytes += static_cast<std::int64_t>(step.count);
    });
}

bool SimDevice::copy(const CopyStep& step) {
    return transfer(step.to, step.count, step.line, [&] {
        memory().copy(step.to, step.from, step.count);
        const int deviceSides =
            (isOnHost(memory().find(step.to)) ? 0 : 1) + (isOnHost(memory().find(step.from)) ? 0 : 1);
        report().copiedBytes += deviceSides * static_cast<std::int64_t>(step.count);
        if (deviceSides == 1) report().hostBytes += static_cast<std::int64_t>(step.count);
    });
}

bool SimDevice::upload(sim::Address to, std::span<const std::byte> bytes, int line) {
    return transfer(to, bytes.size(), line, [&] {
        memory().write(to, bytes);
        if (isOnHost(memory().find(to))) return;
        report().copiedBytes += std::ssize(bytes);
        report().hostBytes += std::ssize(bytes);
    });
}

bool SimDevice::download(sim::Address from, std::span<std::byte> into, int line) {
    return transfer(0, into.size(), line, [&] {
        memory().read(from, into);
        if (isOnHost(memory().find(from))) return;
        report().copiedBytes += std::ssize(into);
        report().hostBytes += std::ssize(into);
    });
}

bool SimDevice::transfer(sim::Address to, std::size_t count, int line, const std::function<void()>& move) {
    if (!withinLimits(line)) return false;
    if (count == 0) return true;
    for (std::size_t index = 0; index < call().arguments.size(); ++index)
        if (call().arguments[index].readOnly && memory().find(to) == memory().find(address(index)))
            return fail(
                FaultKind::ReadOnly,
                fmt::format("This overwrites {}, an input that must stay unchanged.", call().arguments[index].name),
                line);
    try {
        move();
        return true;
    } catch (const Error& error) {
        return fail(FaultKind::OutOfBounds, error.what(), line);
    }
}

std::optional<std::int64_t> SimDevice::attribute(std::int64_t number) const {
    return deviceAttribute(job().gpu, number);
}

std::int64_t SimDevice::residentBlocks(const KernelResources& kernel, const LaunchShape& shape) {
    return occupancyOf(job().gpu, kernel, shape).blocksPerSm;
}

CallReport SimDevice::finish() {
    // A run that never ends says so first. Then comes a race, which often causes the rest.
    for (const FaultKind first : {FaultKind::Race, FaultKind::Timeout})
        std::ranges::stable_partition(report().run.faults,
                                      [&](const sim::Fault& fault) { return fault.kind == first; });
    for (std::size_t index = 0; index < call().arguments.size(); ++index) {
        Bytes& bytes = report().buffers.emplace_back();
        if (call().arguments[index].returned) bytes = std::move(memory().find(address(index))->bytes);
    }
    return std::move(report());
}

}  // namespace ridgepoint::labs
