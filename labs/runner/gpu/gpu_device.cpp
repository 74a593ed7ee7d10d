#include "labs/runner/gpu/gpu_device.h"

#include "labs/gpu/failure.h"
#include "labs/gpu/probe.h"
#include "labs/runner/cuda/cuda_host.h"
#include "labs/sim/ptx/syntax.h"

#include <algorithm>
#include <cstring>

namespace ridgepoint::labs {

using gpu::Tape;

GpuDevice::GpuDevice(gpu::Context& context, const Job& job, const Call& call,
                     const std::vector<sim::Address>& addresses)
    : Device(job, call), m_context(context), m_module(context, job.program.cubin),
      m_code(load(parsedPtx(job.program), job.program.kernels)) {
    setAddresses(addresses);
    for (const sim::ptx::Variable& variable : m_code.module.unit().variables) {
        const auto address = m_code.program.variableAddress(variable.name);
        const auto twin = address ? m_module.variable(std::string(variable.name)) : std::nullopt;
        if (twin) m_twins[*address] = {*twin, memory().find(*address)->bytes};
    }
}

Tape GpuDevice::finishCall() {
    m_context.wait();
    const sim::RunResult& host = report().run;
    if (!host.faults.empty()) throw gpu::KernelFault(host.faults[0]);
    if (host.unsupported)
        throw missing("Ridgepoint cannot run this in solve: {}. Write it another way.", host.unsupported->instruction);
    return std::exchange(m_tape, {});
}

std::optional<sim::Address> GpuDevice::allocate(const sim::BufferOptions& options, int line) {
    if (options.placement == sim::Placement::Host) return Device::allocate(options, line);
    const auto spare = std::ranges::find_if(m_allocations, [&](const gpu::Allocation& block) {
        return block->size == options.size && m_spare.contains(block->start);
    });
    const gpu::Pointer start = spare != m_allocations.end()
                                   ? (*spare)->start
                                   : m_allocations.emplace_back(gpu::allocate(m_context, options.size))->start;
    m_spare.erase(start);
    if (options.placement == sim::Placement::Device) return start;
    sim::BufferOptions mirror = options;
    mirror.initialised = true;
    const auto address = Device::allocate(mirror, line);
    if (!address) return address;
    m_twins[*address] = {start, Bytes(options.size)};
    Tape::fill(m_context, start, {std::byte{0}}, options.size).take();
    return address;
}

void GpuDevice::release(sim::Address address) {
    if (const auto start = onGpu(address)) m_spare.insert(*start);
    if (isGpuMemory(address)) return;
    m_twins.erase(address);
    Device::release(address);
}

bool GpuDevice::isGpuMemory(sim::Address address) const {
    for (std::size_t index = 0; index < call().arguments.size(); ++index) {
        const Argument& argument = call().arguments[index];
        if (argument.isBuffer && gpu::Block{this->address(index), byteCount(argument)}.holds(address)) return true;
    }
    return std::ranges::any_of(m_allocations, [&](const gpu::Allocation& block) { return block->holds(address); });
}

bool GpuDevice::holds(sim::Address address) const { return isGpuMemory(address) || Device::holds(address); }

std::optional<gpu::Pointer> GpuDevice::onGpu(sim::Address address) {
    if (isGpuMemory(address)) return address;
    const sim::Buffer* buffer = memory().find(address);
    const auto twin = buffer == nullptr ? m_twins.end() : m_twins.find(buffer->address);
    if (twin == m_twins.end() || !gpu::Block{buffer->address, buffer->size}.holds(address)) return std::nullopt;
    return twin->second.onGpu + (address - buffer->address);
}

// Any aligned word of a parameter that points into a twinned buffer is taken for a pointer.
Tape::Step GpuDevice::launchFor(const LaunchStep& step) {
    std::vector<Bytes> values;
    for (const sim::Parameter& parameter : m_code.module.find(step.symbol)->parameters) {
        const auto given = std::span(step.parameters).subspan(parameter.offset, parameter.size);
        Bytes& value = values.emplace_back(given.begin(), given.end());
        for (std::size_t at = 0; !m_twins.empty() && at + sizeof(gpu::Pointer) <= value.size();
             at += sizeof(gpu::Pointer)) {
            gpu::Pointer word = 0;
            std::memcpy(&word, &value[at], sizeof word);
            word = onGpu(word).value_or(word);
            std::memcpy(&value[at], &word, sizeof word);
        }
    }
    const auto& [grid, block, shared] = step.shape;
    return Tape::launch(m_context,
                        {m_module.kernel(step.symbol, step.allowedDynamicShared), grid, block, shared, values});
}

Tape::Step GpuDevice::stepFor(const GraphNode& node) {
    const auto pointer = [this](sim::Address address) { return onGpu(address).value_or(address); };
    if (const auto* step = std::get_if<LaunchStep>(&node)) return launchFor(*step);
    if (const auto* step = std::get_if<SetStep>(&node))
        return Tape::fill(m_context, pointer(step->to), {step->value}, step->count);
    const auto& step = std::get<CopyStep>(node);
    return Tape::copy(m_context, pointer(step.to), pointer(step.from), step.count);
}

bool GpuDevice::submit(Tape::Step step, int line) {
    if (!withinLimits(line)) return false;
    for (auto& [address, twin] : m_twins) {
        const Bytes& now = memory().find(address)->bytes;
        if (now != twin.agreed) m_tape.take(Tape::upload(m_context, twin.onGpu, now));
    }
    m_tape.take(std::move(step));
    for (auto& [address, twin] : m_twins) {
        m_context.read(twin.onGpu, twin.agreed);
        memory().write(address, twin.agreed);
        m_tape.noteResultShown();
    }
    return true;
}

bool GpuDevice::onHost(int line, const std::function<void()>& access) {
    try {
        access();
        return true;
    } catch (const Error& error) {
        return fail(sim::FaultKind::OutOfBounds, error.what(), line);
    }
}

bool GpuDevice::launch(LoadedCode&, const LaunchStep& step) { return submit(launchFor(step), step.line); }

bool GpuDevice::set(const SetStep& step) {
    if (onGpu(step.to)) return submit(stepFor(step), step.line);
    return onHost(step.line, [&] { memory().fill(step.to, step.value, step.count); });
}

bool GpuDevice::copy(const CopyStep& step) {
    if (onGpu(step.to) && onGpu(step.from)) return submit(stepFor(step), step.line);
    if (step.count > memory().capacity())
        return fail(sim::FaultKind::OutOfBounds, "This copies more than solve may hold on the host.", step.line);
    Bytes bytes(step.count);
    return download(step.from, bytes, step.line) && upload(step.to, bytes, step.line);
}

bool GpuDevice::upload(sim::Address to, std::span<const std::byte> bytes, int line) {
    if (const auto target = onGpu(to))
        return submit(Tape::upload(m_context, *target, {bytes.begin(), bytes.end()}), line);
    return onHost(line, [&] { memory().write(to, bytes); });
}

bool GpuDevice::download(sim::Address from, std::span<std::byte> into, int line) {
    const auto source = onGpu(from);
    if (source) m_tape.read(m_context, *source, into);
    // The host may have written to a twin since the last step.
    return isGpuMemory(from) || onHost(line, [&] { memory().read(from, into); });
}

bool GpuDevice::launchGraph(LoadedCode&, const std::shared_ptr<const Graph>& graph) {
    if (!m_graphs.contains(graph)) {
        std::vector<Tape::Step> steps;
        for (const GraphNode& node : *graph) steps.push_back(stepFor(node));
        m_graphs[graph] = Tape::graph(m_context, std::move(steps));
    }
    return submit(m_graphs[graph], 0);
}

std::optional<sim::TensorMapBytes> GpuDevice::encodeTensorMap(const sim::TensorMapArguments& map, int) {
    alignas(128) sim::TensorMapBytes bytes{};
    gpu::driver().encodeTensorMap(bytes.data(), map.dataType, map.rank, onGpu(map.address).value_or(map.address),
                                  map.sizes.data(), map.strides.data(), map.box.data(), map.elementStrides.data(),
                                  map.interleave, map.swizzle, map.l2Promotion, map.outOfBoundsFill);
    return bytes;
}

// The runtime and the driver number their attributes alike.
std::optional<std::int64_t> GpuDevice::attribute(std::int64_t number) const {
    return gpu::attributeOf(m_context.device(), static_cast<int>(number));
}

std::int64_t GpuDevice::residentBlocks(const KernelResources& kernel, const LaunchShape& shape) {
    int blocks = 0;
    gpu::driver().residentBlocks.tried(&blocks, m_module.kernel(kernel.symbol, shape.dynamicShared),
                                       static_cast<int>(shape.block.count()), shape.dynamicShared);
    return blocks;
}

}  // namespace ridgepoint::labs
