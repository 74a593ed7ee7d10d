#include "labs/runner/cuda/kernel_setup.h"

#include "labs/gpu/attribute.h"

#include <fmt/core.h>

#include <array>

namespace ridgepoint::labs {
namespace {

using sim::FaultKind;

constexpr std::size_t largestParameterBlock = 32 << 10;

}  // namespace

void KernelSetup::handleCallsOf(sim::HostRun& host) {
    handle(host, "configure", this, &KernelSetup::configure);
    handle(host, "attribute", this, &KernelSetup::attribute);
    handle(host, "allowShared", this, &KernelSetup::allowShared);
    handle(host, "residentBlocks", this, &KernelSetup::residentBlocks);
    handle(host, "resource", this, &KernelSetup::resource);
    handle(host, "encodeTensorMap", this, &KernelSetup::encodeTensorMap);
}

const sim::Signature& KernelSetup::kernelOf(const RuntimeCall& request) const {
    const sim::Signature* kernel = m_code.program.functionAt(request[0]);
    if (kernel == nullptr || !kernel->isKernel)
        request.call.fail(FaultKind::InvalidLaunch, "This pointer is not to a __global__ function.");
    return *kernel;
}

void KernelSetup::configure(const RuntimeCall& request) {
    const std::string& symbol = kernelOf(request).name;
    m_configured.push_back(
        {.symbol = symbol,
         .shape = {request.call.argument<sim::Dim3>(1), request.call.argument<sim::Dim3>(2), request[3]},
         .allowedDynamicShared = m_allowedShared[symbol],
         .line = request.call.line()});
    if (m_parameterBlocks.size() < m_configured.size())
        m_parameterBlocks.push_back(m_device.memory().allocate({.name = "a launch's arguments",
                                                                .size = largestParameterBlock,
                                                                .initialised = true,
                                                                .placement = sim::Placement::Host}));
    request.answer(m_parameterBlocks[m_configured.size() - 1]);
}

LaunchStep KernelSetup::takeLaunch(const RuntimeCall& request) {
    LaunchStep step = std::move(m_configured.back());
    m_configured.pop_back();
    const sim::Signature& kernel = *m_code.module.find(step.symbol);
    step.parameters.resize(kernel.parameterBytes);
    m_device.memory().read(m_parameterBlocks[m_configured.size()], step.parameters);
    const sim::Address pointers = request[0];
    for (std::size_t index = 0; pointers != 0 && index < kernel.parameters.size(); ++index) {
        const sim::Parameter& parameter = kernel.parameters[index];
        request.call.read(request.pointerAt(pointers + index * sizeof pointers),
                          std::span(step.parameters).subspan(parameter.offset, parameter.size));
    }
    return step;
}

void KernelSetup::attribute(const RuntimeCall& request) {
    const auto value = m_device.attribute(static_cast<std::int64_t>(request[0]));
    if (value) return request.answer(*value);
    m_device.add(
        {.unsupported = {{fmt::format("cudaDeviceGetAttribute of attribute {}", request[0]), request.call.line()}}});
    request.call.stop();
}

void KernelSetup::allowShared(const RuntimeCall& request) {
    const KernelResources kernel = m_code.resourcesOf(kernelOf(request).name);
    const std::int64_t most = m_device.attribute(gpu::attribute::maxSharedPerBlockOptIn).value();
    if (request[1] > static_cast<std::uint64_t>(most - kernel.staticSharedBytes))
        request.call.fail(
            FaultKind::InvalidLaunch,
            fmt::format("This asks for {} bytes of shared memory, and a block may have {} in all.", request[1], most));
    m_allowedShared[kernel.symbol] = request[1];
}

void KernelSetup::residentBlocks(const RuntimeCall& request) {
    const LaunchShape shape{.block = {static_cast<std::uint32_t>(request[1])}, .dynamicShared = request[2]};
    request.answer(m_device.residentBlocks(m_code.resourcesOf(kernelOf(request).name), shape));
}

void KernelSetup::resource(const RuntimeCall& request) {
    const KernelResources kernel = m_code.resourcesOf(kernelOf(request).name);
    request.answer(std::array{kernel.registers, kernel.staticSharedBytes, kernel.stackBytes}.at(request[1]));
}

void KernelSetup::encodeTensorMap(const RuntimeCall& request) {
    sim::TensorMapArguments arguments;
    request.call.read(request[1], std::as_writable_bytes(std::span(&arguments, 1)));
    if (const std::string why = sim::tensorMapRefusal(arguments); !why.empty())
        request.call.fail(FaultKind::InvalidLaunch, "The driver's cuTensorMapEncodeTiled refuses this map: " + why);
    const auto map = m_device.encodeTensorMap(arguments, request.call.line());
    if (!map) request.call.stop();
    request.call.write(request[0], *map);
}

}  // namespace ridgepoint::labs
