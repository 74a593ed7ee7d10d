#pragma once

#include "base/error.h"
#include "labs/runner/job.h"

#include <chrono>
#include <filesystem>
#include <functional>
#include <stop_token>

namespace ridgepoint::labs {

struct SimulatorLack : Error {
    explicit SimulatorLack(std::string what);
    std::string lacked;  // "tcgen05.mma, on line 40"
};

// "the simulator (H100 SXM)".
[[nodiscard]] std::string backendText(const FactSheet& gpu);

[[nodiscard]] std::filesystem::path runnerProgram();

// Does each thing in a new ridgepoint-runner, so nothing that a user's code does can harm this process.
// A runner that gives no whole answer is a "missing" error: never a verdict. Both throw Cancelled.
struct RunnerClient {
    std::stop_token stop{};
    std::function<void(const std::string&)> progress{};  // told of each stage
    std::filesystem::path program = runnerProgram();
    std::chrono::milliseconds timeLimit = std::chrono::minutes(2);
    std::size_t compilerMemory = std::size_t{4} << 30;

    [[nodiscard]] CompiledProgram compile(const Source& source) const;
    // An instruction that the simulator lacks is a SimulatorLack, which is one too.
    [[nodiscard]] Report run(const Job& job) const;
};

}  // namespace ridgepoint::labs
