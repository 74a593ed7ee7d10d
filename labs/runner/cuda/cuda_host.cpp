#include "labs/runner/cuda/cuda_host.h"

#include "base/error.h"
#include "labs/runner/cuda/graph_inputs.h"
#include "labs/runner/cuda/kernel_setup.h"

#include <array>
#include <set>

namespace ridgepoint::labs {
namespace {

using sim::FaultKind;

constexpr std::uint64_t nonBlocking = 1;  // cudaStreamNonBlocking

class CudaHost {
public:
    CudaHost(Device& device, LoadedCode& code)
        : m_device(device), m_code(code), m_kernels(device, code), m_graphInputs(device.memory()) {}

    void run() {
        const std::string& entry = m_device.job().program.entry;
        sim::HostRun host{.function = entry, .parameters = m_device.parametersFor(*m_code.module.find(entry))};
        host.limits.warpInstructions = m_device.job().warpInstructions;
        m_kernels.handleCallsOf(host);
        handle(host, "allocate", this, &CudaHost::allocate);
        handle(host, "release", this, &CudaHost::release);
        handle(host, "set", this, &CudaHost::set);
        handle(host, "copy", this, &CudaHost::copy);
        handle(host, "launch", this, &CudaHost::launch);
        handle(host, "newStream", this, &CudaHost::newStream);
        handle(host, "waitForEvent", this, &CudaHost::waitForEvent);
        handle(host, "synchronize", this, &CudaHost::synchronize);
        handle(host, "beginCapture", this, &CudaHost::beginCapture);
        handle(host, "endCapture", this, &CudaHost::endCapture);
        handle(host, "instantiate", this, &CudaHost::instantiate);
        handle(host, "destroyGraph", this, &CudaHost::destroyGraph);
        handle(host, "launchGraph", this, &CudaHost::launchGraph);
        handle(host, "exit", this, &CudaHost::exit);
        host.externals["malloc"] = [this](sim::ExternalCall& call) {
            call.returnValue(allocateAt(call, call.argument<std::size_t>(0), sim::Placement::Host));
        };
        host.externals["free"] = [this](sim::ExternalCall& call) { releaseAt(call, call.argument<sim::Address>(0)); };
        m_device.add(m_code.program.runOnHost(host));
    }

private:
    sim::Address allocateAt(sim::ExternalCall& call, std::size_t size, sim::Placement placement) {
        const char* side = placement == sim::Placement::Host ? "host " : "";
        const auto address =
            m_device.allocate({.name = fmt::format("the {}memory allocated on line {}", side, call.line()),
                               .size = size,
                               .placement = placement},
                              call.line());
        if (!address) call.stop();
        return *m_allocations.insert(*address).first;
    }

    void releaseAt(sim::ExternalCall& call, sim::Address address) {
        if (address == 0) return;
        if (m_allocations.erase(address) == 0)
            call.fail(FaultKind::OutOfBounds, "This frees a pointer that solve did not allocate, or has freed before.");
        m_graphInputs.noteWait();
        m_device.release(address);
    }

    void allocate(const RuntimeCall& request) {
        constexpr std::array placements{sim::Placement::Device, sim::Placement::Host, sim::Placement::Managed};
        m_capture.refuseWhileOn(request.call, "allocates");
        request.answer(allocateAt(request.call, request[0], placements.at(request[1])));
    }

    void release(const RuntimeCall& request) {
        m_capture.refuseWhileOn(request.call, "frees memory");
        releaseAt(request.call, request[0]);
    }

    void submit(const RuntimeCall& request, StreamCapture::Handle stream, GraphNode step) {
        m_device.countSubmission();
        if (m_capture.isOn()) return m_capture.add(request.call, stream, std::move(step));
        m_graphInputs.noteStep(stream, step);
        request.stopUnless(m_device.take(m_code, step));
    }

    void set(const RuntimeCall& request) {
        submit(request, request[3],
               SetStep{request[0], static_cast<std::byte>(request[1]), request[2], request.call.line()});
    }

    [[nodiscard]] bool isPageable(sim::Address address) const {
        const sim::Buffer* buffer = m_device.memory().find(address);
        return !m_device.holds(address) || (buffer != nullptr && buffer->placement == sim::Placement::Host);
    }

    // A pointer into no buffer is one to the thread's own stack, which only the call can reach.
    void copy(const RuntimeCall& request) {
        const sim::Address to = request[0];
        const sim::Address from = request[1];
        const std::size_t count = request[2];
        const int line = request.call.line();
        const bool toBuffer = m_device.holds(to);
        const bool fromBuffer = m_device.holds(from);
        if (count == 0) return;
        if (isPageable(to) || isPageable(from))
            m_capture.refuseWhileOn(request.call, "copies host memory that is not pinned");
        if (toBuffer && fromBuffer) return submit(request, request[3], CopyStep{to, from, count, line});
        m_device.countSubmission();
        m_graphInputs.noteWait();
        if (count > m_device.memory().capacity())
            request.call.fail(FaultKind::OutOfBounds, fmt::format("This copies {} bytes. Check the size.", count));
        Bytes bytes(count);
        if (fromBuffer)
            request.stopUnless(m_device.download(from, bytes, line));
        else
            request.call.read(from, bytes);
        if (toBuffer)
            request.stopUnless(m_device.upload(to, bytes, line));
        else
            request.call.write(to, bytes);
    }

    void launch(const RuntimeCall& request) { submit(request, request[1], m_kernels.takeLaunch(request)); }

    void newStream(const RuntimeCall& request) {
        request.answer(++m_streamCount);
        if (request[0] == nonBlocking) m_graphInputs.noteNonBlocking(m_streamCount);
    }

    void waitForEvent(const RuntimeCall& request) {
        m_capture.join(request[0]);
        m_graphInputs.noteWait();
    }

    void synchronize(const RuntimeCall& request) {
        m_capture.refuseWhileOn(request.call, "waits for the GPU");
        m_graphInputs.noteWait();
    }

    void beginCapture(const RuntimeCall& request) { m_capture.begin(request.call, request[0]); }
    void endCapture(const RuntimeCall& request) { request.answer(m_capture.end(request.call, request[0])); }
    void instantiate(const RuntimeCall& request) { request.answer(m_capture.instantiate(request.call, request[0])); }
    void destroyGraph(const RuntimeCall& request) { m_capture.destroy(request.call, request[0]); }

    void launchGraph(const RuntimeCall& request) {
        m_capture.refuseWhileOn(request.call, "launches a graph");
        m_device.countSubmission();
        const std::shared_ptr<const Graph>& graph = m_capture.graph(request.call, request[0]);
        m_graphInputs.check(request.call, request[1], *graph);
        request.stopUnless(m_device.launchGraph(m_code, graph));
        m_graphInputs.noteLaunch(*graph);
    }

    void exit(const RuntimeCall& request) {
        request.call.fail(FaultKind::Assertion, fmt::format("solve called exit({}). It must return to its caller.",
                                                            static_cast<int>(request[0])));
    }

    Device& m_device;
    LoadedCode& m_code;
    std::set<sim::Address> m_allocations;
    KernelSetup m_kernels;
    StreamCapture m_capture;
    GraphInputs m_graphInputs;
    // The runtime keeps 1 and 2 for itself, as names of the default streams.
    StreamCapture::Handle m_streamCount = 2;
};

}  // namespace

sim::Module parsedPtx(const CompiledProgram& program) {
    try {
        sim::Module module = sim::Module::parse(program.ptx, program.sourceName, program.cubin);
        if (module.find(program.entry) == nullptr) throw badInput("it has no function {}", program.entry);
        return module;
    } catch (const Error& error) {
        throw missing("The simulator cannot read this program's PTX, so it is neither a pass nor a fail: {}",
                      error.what());
    }
}

void runCudaCall(Device& device, LoadedCode& code, const Call& call) {
    if (!call.launch) return CudaHost(device, code).run();
    const std::string& kernel = device.job().program.entry;
    device.launch(code, {.symbol = kernel,
                         .shape = *call.launch,
                         .parameters = device.parametersFor(*code.module.find(kernel)),
                         .allowedDynamicShared = call.launch->dynamicShared});
}

}  // namespace ridgepoint::labs
