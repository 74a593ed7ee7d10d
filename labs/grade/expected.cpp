#include "labs/grade/expected.h"

#include "base/as_text.h"
#include "base/files.h"
#include "labs/runner/gpu_figures.h"
#include "labs/sim/memory.h"

#include <algorithm>
#include <fstream>

namespace ridgepoint::labs {
namespace {

namespace fs = std::filesystem;

// All that the result depends on: the reference, the inputs and the simulator.
std::string cacheKey(const Lab& lab, const std::vector<Call>& calls, const fs::path& runner) {
    const std::hash<std::string_view> hash;
    std::error_code ignored;
    std::string all =
        fmt::format("{} {}", fs::last_write_time(runner, ignored).time_since_epoch().count(), lab.reference);
    for (const Call& call : calls)
        for (const Argument& argument : call.arguments)
            all +=
                fmt::format(" {} {} {}", elementCount(argument.shape), argument.returned, hash(asText(argument.bytes)));
    return fmt::format("{:016x}", hash(all));
}

std::optional<Expectations> cached(const fs::path& file, const std::string& key, const std::vector<Call>& calls) {
    std::ifstream stream(file, std::ios::binary);
    std::string found(key.size(), ' ');
    if (!stream.read(found.data(), std::ssize(found)) || found != key) return std::nullopt;
    Expectations expectations;
    for (const Call& call : calls) {
        std::vector<Bytes>& buffers = expectations.emplace_back();
        for (const Argument& argument : call.arguments) {
            if (!argument.returned) continue;
            Bytes& pairs = buffers.emplace_back(elementCount(argument.shape) * expectedBytesEach);
            if (!stream.read(reinterpret_cast<char*>(pairs.data()), std::ssize(pairs))) return std::nullopt;
        }
    }
    return expectations;
}

// False where it cannot be written, which only costs time.
bool keep(const fs::path& file, std::string text, const Expectations& expectations) {
    for (const std::vector<Bytes>& buffers : expectations)
        for (const Bytes& pairs : buffers) text += asText(pairs);
    try {
        writeFile(file, text);
        return true;
    } catch (const Error&) {
        return false;
    }
}

bool isFilledIn(const Bytes& pairs) {
    const Bytes garbage(sizeof(double), sim::garbageByte);
    for (std::size_t at = 0; at < pairs.size(); at += garbage.size())
        if (std::equal(garbage.begin(), garbage.end(), &pairs[at])) return false;
    return true;
}

Expectations computed(const Lab& lab, const std::vector<Call>& calls, const FactSheet& gpu,
                      const RunnerClient& runner) {
    const fs::path file = lab.folder / "reference.cu";
    Job job{.gpu = gpu, .warpInstructions = sim::RunLimits{}.warpInstructions, .checks = false};
    for (const Call& call : calls) job.calls.push_back(referenceCall(call));
    job.program = compileReference(lab, calls.at(0), computeCapability(gpu), runner);

    Expectations expectations;
    for (CallReport& call : runner.run(job).calls) {
        for (const sim::Fault& fault : call.run.faults)
            throw ContentError({file, fault.lines.empty() ? 1 : fault.lines[0]}, fault.message);
        std::erase_if(call.buffers, [](const Bytes& buffer) { return buffer.empty(); });
        if (!std::ranges::all_of(call.buffers, isFilledIn))
            throw ContentError({file}, fmt::format("the reference leaves a value or a tolerance unwritten for {}",
                                                   lab.cases[expectations.size()].name));
        expectations.push_back(std::move(call.buffers));
    }
    return expectations;
}

}  // namespace

Expectations expectationsFor(const Lab& lab, const std::vector<Call>& calls, const FactSheet& gpu,
                             const RunnerClient& runner, const fs::path& cache) {
    const fs::path file = cache / (lab.id + ".expected");
    const std::string key = cacheKey(lab, calls, runner.program);
    if (auto expectations = cached(file, key, calls)) return std::move(*expectations);
    Expectations expectations = computed(lab, calls, gpu, runner);
    keep(file, key, expectations);
    return expectations;
}

CompiledProgram compileReference(const Lab& lab, const Call& call, int capability, const RunnerClient& runner) {
    Source source{.text = lab.reference, .computeCapability = capability};
    for (const Argument& argument : referenceCall(call).arguments)
        source.solve.push_back({argument.name, argument.element, argument.isBuffer, argument.readOnly});
    CompiledProgram program = runner.compile(source);
    if (!program.compiled())
        throw ContentError({lab.folder / "reference.cu", program.diagnostics.at(0).line},
                           program.diagnostics[0].message);
    return program;
}

}  // namespace ridgepoint::labs
