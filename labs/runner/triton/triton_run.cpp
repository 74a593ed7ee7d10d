#include "labs/runner/triton/triton_run.h"

#include "base/error.h"
#include "base/text.h"
#include "labs/compile/triton/environment.h"
#include "labs/runner/triton/python_call.h"
#include "labs/runner/triton/python_talk.h"

#include <nlohmann/json.hpp>

#include <deque>

namespace ridgepoint::labs {
namespace {

using nlohmann::json;

// From the traceback that Python writes as it crashes, innermost call first.
int crashLine(std::string_view errors, const std::string& sourceName) {
    const std::string label = fmt::format("\"{}\", line ", sourceName);
    const std::size_t at = errors.find(label);
    if (at == std::string_view::npos) return 0;
    errors.remove_prefix(at + label.size());
    return parseNumber<int>(errors.substr(0, errors.find(' '))).value_or(0);
}

class TritonRun {
public:
    explicit TritonRun(const Job& job) : m_job(job), m_report{.program = job.program} {
        for (std::size_t call = 0; call < job.calls.size(); ++call) m_waiting.push_back({call, 0});
    }

    Report run() {
        const ChildResult result =
            talkToPython(std::chrono::seconds(100), [this](const json& request) { return answer(request); });
        if (m_call) {
            const bool isTimeout = result.end == ChildResult::End::OutOfTime;
            m_call->fail(isTimeout ? sim::FaultKind::Timeout : sim::FaultKind::Crash,
                         fmt::format("Python {} before solve returned.", result.endText()),
                         crashLine(result.errors, m_job.program.sourceName));
            finishCall();
        } else if (!m_waiting.empty()) {
            throw missing("Triton does not start: Python {} ({}). Delete {} to have it installed afresh.",
                          result.endText(), lastLine(result.errors), TritonEnvironment().folder().string());
        }
        return std::move(m_report);
    }

private:
    struct Turn {
        std::size_t call;
        std::size_t trial;  // 0 for the run that is measured; else which autotune config, from 1
    };

    json answer(const json& request) {
        const std::string action = request.at("action");
        if (action == "start") return pythonSetup(m_job.program, m_job.gpu, true);
        if (action == "next") return nextCall();
        if (action == "load") return load(request);
        if (action == "tune")
            m_configs = std::max(m_configs, request.at("configs").get<std::size_t>());
        else if (action == "choose")
            m_config = request.at("config");
        else if (action == "reject")
            reject(request);
        else
            return m_call ? m_call->answer(request) : json{{"full", false}};
        return json::object();
    }

    json nextCall() {
        if (m_call) finishCall();
        if (m_waiting.empty()) return json::object();
        m_turn = m_waiting.front();
        m_waiting.pop_front();
        m_configs = 0;
        m_call.emplace(m_job, m_job.calls[m_turn.call], m_kernels);
        return {{"arguments", m_call->arguments()}, {"trial", m_turn.trial}};
    }

    json load(const json& request) {
        const KernelResources& kernel =
            m_kernels.emplace_back(loadedKernel(request, m_job.program.sourceName)).resources;
        return {{"kernel", m_kernels.size() - 1}, {"registers", kernel.registers}, {"spills", kernel.stackBytes / 4}};
    }

    // What compiled for one case may not for another, so a later case is named.
    void reject(const json& request) {
        std::vector<std::string> scalars;
        for (const json& argument : m_call.value().arguments())
            if (argument.contains("value"))
                scalars.push_back(
                    fmt::format("{} = {}", argument["name"].get<std::string>(), argument["value"].dump()));
        std::string message = request.at("message");
        if (!m_report.calls.empty()) message += fmt::format(" (with {})", joined(scalars, ", "));
        m_report.program = {.language = Language::Triton,
                            .diagnostics = {{true, request.at("line"), request.at("column"), message}}};
        m_waiting.clear();
    }

    void finishCall() {
        CallReport call = m_call->finish();
        if (timedOut(call.run) || call.run.unsupported) m_waiting.clear();
        if (m_turn.trial == 0) {
            if (m_report.program->compiled()) keepKernels(call);
            if (m_job.calls[m_turn.call].measured && call.run.finished && call.run.faults.empty()) planTrials();
            m_report.calls.push_back(std::move(call));
        } else {
            if (call.run.unsupported) m_report.calls[m_turn.call].run.unsupported = call.run.unsupported;
            m_report.trials.push_back({m_turn.call, m_config, std::move(call)});
        }
        m_call.reset();
    }

    void planTrials() {
        for (std::size_t trial = 1; trial <= std::min(m_configs, mostTrials); ++trial)
            m_waiting.push_back({m_turn.call, trial});
    }

    // The listings show the first measured call, as the profile does: each kernel's PTX, and the busiest one's cubin.
    void keepKernels(const CallReport& call) {
        if (m_hasMeasuredKernels || call.kernels.empty()) return;
        m_hasMeasuredKernels = m_job.calls[m_turn.call].measured;
        CompiledProgram& program = (m_report.program = m_job.program).value();
        const auto busiest = std::ranges::max_element(call.kernels, {}, &KernelLaunches::warpInstructions);
        std::string fileTable;
        for (const std::size_t index : m_call->launched()) {
            const TritonKernel& kernel = m_kernels[index];
            const std::size_t end = std::min(kernel.ptx.find("\t.file"), kernel.ptx.size());
            program.ptx += kernel.ptx.substr(0, end);
            program.kernels.push_back(kernel.resources);
            if (kernel.resources.symbol != busiest->resources.symbol) continue;
            program.cubin = kernel.cubin;
            fileTable = kernel.ptx.substr(end);
        }
        program.ptx += fileTable;
    }

    const Job& m_job;
    Report m_report;
    std::vector<TritonKernel> m_kernels;
    std::deque<Turn> m_waiting;
    Turn m_turn{};
    std::optional<PythonCall> m_call;
    std::size_t m_configs = 0;  // the most that an autotuner of this call has
    std::string m_config;  // the last that one chose
    bool m_hasMeasuredKernels = false;
};

}  // namespace

CompiledProgram tritonScript(const Source& source) {
    return {.language = Language::Triton, .sourceName = "answer.py", .script = source.text + "\n"};
}

Report runTriton(const Job& job) { return TritonRun(job).run(); }

}  // namespace ridgepoint::labs
