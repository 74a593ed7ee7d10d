#pragma once

#include "labs/runner/cuda/runtime_call.h"
#include "labs/runner/device.h"

namespace ridgepoint::labs {

// The runtime calls that lead up to a launch: what the GPU and a kernel allow, and the launch's shape and arguments.
class KernelSetup {
public:
    KernelSetup(Device& device, LoadedCode& code) : m_device(device), m_code(code) {}

    void handleCallsOf(sim::HostRun& host);
    // The launch that was configured last, with the arguments that the call of `launch` gives it.
    [[nodiscard]] LaunchStep takeLaunch(const RuntimeCall& request);

private:
    [[nodiscard]] const sim::Signature& kernelOf(const RuntimeCall& request) const;
    void configure(const RuntimeCall& request);
    void attribute(const RuntimeCall& request);
    void allowShared(const RuntimeCall& request);
    void residentBlocks(const RuntimeCall& request);
    void resource(const RuntimeCall& request);
    void encodeTensorMap(const RuntimeCall& request);

    Device& m_device;
    LoadedCode& m_code;
    std::map<std::string, std::size_t> m_allowedShared;
    // Stacks, because working out one launch's argument may make another launch.
    std::vector<LaunchStep> m_configured;
    std::vector<sim::Address> m_parameterBlocks;
};

}  // namespace ridgepoint::labs
