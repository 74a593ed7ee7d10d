#include "labs/runner/gpu/solver.h"

#include "labs/runner/cuda/cuda_host.h"
#include "labs/runner/gpu/gpu_device.h"
#include "labs/runner/gpu/script_solver.h"

namespace ridgepoint::labs {
namespace {

constexpr std::int64_t mostHostInstructions = 100'000'000;

class CudaSolver final : public Solver {
public:
    CudaSolver(gpu::Context& context, const CompiledProgram& program, const Call& call,
               const std::vector<sim::Address>& addresses)
        : m_job{.program = program, .warpInstructions = mostHostInstructions}, m_call(call),
          m_device(context, m_job, call, addresses) {}

    gpu::Tape solve() override {
        runCudaCall(m_device, m_device.code(), m_call);
        return m_device.finishCall();
    }

private:
    Job m_job;
    const Call& m_call;
    GpuDevice m_device;
};

}  // namespace

std::unique_ptr<Solver> cudaSolver(gpu::Context& context, const CompiledProgram& program, const Call& call,
                                   const std::vector<sim::Address>& addresses) {
    return std::make_unique<CudaSolver>(context, program, call, addresses);
}

std::unique_ptr<Solver> solverFor(gpu::Context& context, const GpuJob& job, const GpuCall& call, std::size_t script,
                                  const std::vector<sim::Address>& addresses) {
    if (call.scripts.empty()) return cudaSolver(context, job.program, call.call, addresses);
    return scriptSolver(context, job.kernels, call.scripts.at(script), addresses);
}

}  // namespace ridgepoint::labs
