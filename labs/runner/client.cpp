#include "labs/runner/client.h"

#include "base/child_process.h"
#include "base/folders.h"
#include "base/text.h"
#include "labs/compile/triton/environment.h"
#include "labs/runner/supervisor.h"
#include "labs/runner/wire.h"
#include "labs/sim/memory.h"

namespace ridgepoint::labs {
namespace {

using End = ChildResult::End;

constexpr std::size_t simulatorMemory = 12 * sim::largestBuffer;

template <class Answer>
Answer answerOf(const ChildResult& result) {
    if (auto answer = result.succeeded() ? decode<Answer>(result.output) : std::nullopt) return std::move(*answer);
    const std::string_view said = trimmed(result.errors).substr(0, 500);
    throw missing("The runner {} and gave no result{}. That is no verdict on your code, and nothing was recorded. "
                  "Run it again; if it happens again, install Ridgepoint afresh.",
                  result.endText(), said.empty() ? "" : fmt::format(" (it said: {})", said));
}

ChildResult runRunner(const RunnerClient& client, const std::string& verb, const std::string& request,
                      const ChildLimits& limits) {
    const ChildCommand command{.program = client.program,
                               .arguments = {verb},
                               .input = request,
                               .limits = limits,
                               .kind = ChildKind::TidiesUp};
    while (true) {
        ChildResult result = runChild(command, client.stop);
        if (result.code != parentWasSuspended) return result;
    }
}

}  // namespace

SimulatorLack::SimulatorLack(std::string what)
    : Error(missing("The simulator cannot run this: {}. That is neither a pass nor a fail, and nothing was recorded. "
                    "Write it another way, or run it on a GPU.",
                    what)),
      lacked(std::move(what)) {}

std::string backendText(const FactSheet& gpu) { return fmt::format("the simulator ({})", gpu.name); }

std::filesystem::path runnerProgram() { return programFolder() / "ridgepoint-runner"; }

CompiledProgram RunnerClient::compile(const Source& source) const {
    if (source.text.size() > largestSource)
        throw badInput("The source holds {}; the limit is {} KiB.", counted(std::ssize(source.text), "byte"),
                       largestSource >> 10);
    if (source.language == Language::Triton) TritonEnvironment().install(progress, stop);
    if (progress) progress("Compiling.");
    const ChildResult result =
        runRunner(*this, "compile", encode(source), {timeLimit, compilerMemory, sim::largestBuffer});
    if (result.end != End::OutOfTime && result.end != End::OutOfMemory) return answerOf<CompiledProgram>(result);
    return {.language = source.language,
            .diagnostics = {{.message = fmt::format("the compiler {}: look for a template, a macro, an include or an "
                                                    "unrolled loop that expands without end",
                                                    result.endText())}}};
}

Report RunnerClient::run(const Job& job) const {
    if (progress) progress(job.program.language == Language::Cpp ? "Running the tests." : "Running on the simulator.");
    const ChildResult result =
        runRunner(*this, "simulate", encode(job), {timeLimit, simulatorMemory, 2 * sim::largestBuffer});
    if (result.end == End::OutOfTime) {
        const auto seconds = std::chrono::duration<double>(timeLimit).count();
        const sim::Fault fault{.kind = sim::FaultKind::Timeout,
                               .message =
                                   fmt::format("The run was stopped after {} s. Check that every loop ends.", seconds)};
        return {{{.run = {.faults = {fault}, .finished = false}}}};
    }
    Report report = answerOf<Report>(result);
    for (const CallReport& call : report.calls) {
        const auto& lack = call.run.unsupported;
        if (!lack) continue;
        throw SimulatorLack(fmt::format("{}{}",
                                        lack->instruction.find(hostCodeMark) != std::string::npos
                                            ? "a launch or a runtime call inside a kernel"
                                            : lack->instruction,
                                        lack->line > 0 ? fmt::format(", on line {}", lack->line) : ""));
    }
    return report;
}

}  // namespace ridgepoint::labs
