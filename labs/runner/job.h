#pragma once

#include "drills/language/facts.h"
#include "labs/compile/program.h"
#include "labs/sim/launch.h"
#include "labs/sim/result.h"

#include <optional>

// What the runner reads on its standard input, and what it writes on its standard output.
namespace ridgepoint::labs {

enum class Fill { Given, Garbage, Zeros, Pattern };

struct Argument {
    std::string name;
    Element element = Element::F32;
    bool isBuffer = false;
    std::vector<std::int64_t> shape{};  // of a buffer
    Fill fill = Fill::Given;
    Bytes bytes{};  // a scalar, or what a buffer is given
    bool readOnly = false;
    bool returned = false;  // its bytes come back in the report
};

struct LaunchShape {
    sim::Dim3 grid;
    sim::Dim3 block;
    std::size_t dynamicShared = 0;
};

// One call of the program's entry, on a device of its own.
struct Call {
    std::vector<Argument> arguments;
    std::optional<LaunchShape> launch{};  // where the entry is a kernel, and not a `solve`
    bool measured = false;  // Triton repeats such a call with each autotune config
    std::string test{};  // of a host lab
};

struct Job {
    CompiledProgram program;
    FactSheet gpu;
    std::vector<Call> calls;
    std::int64_t warpInstructions = 0;  // the most that each call may run
    bool checks = true;
};

// The launches of one kernel in one call.
struct KernelLaunches {
    KernelResources resources;
    std::int64_t count = 0;
    std::int64_t warpInstructions = 0;  // of them all
    LaunchShape busiest;
    std::int64_t busiestWarpInstructions = 0;
    double longestSmInstructions = 0;  // those of the SM with most to do, summed over the launches
};

struct CallReport {
    sim::RunResult run;
    std::vector<KernelLaunches> kernels;
    std::int64_t copiedBytes = 0;
    std::int64_t hostBytes = 0;
    std::int64_t submissions = 0;
    std::vector<Bytes> buffers;  // by argument; empty unless `returned`
    std::map<std::string, double> measures{};  // that a host lab's test gave
    std::int64_t asyncCopyBytes = 0;
    std::int64_t flopsDuringCopies = 0;
};

// A call once more, with one config of Triton's autotuner or, with none, run backwards.
struct Trial {
    std::size_t call = 0;
    std::string config;
    CallReport report;
};

// The calls after one that timed out, or met something that the simulator lacks, are left out.
struct Report {
    std::vector<CallReport> calls;
    std::vector<Trial> trials{};
    std::optional<CompiledProgram> program{};  // where it was compiled as it ran
};

[[nodiscard]] std::int64_t elementCount(const std::vector<std::int64_t>& shape);
[[nodiscard]] std::size_t byteCount(const Argument& buffer);
// What Fill::Pattern repeats.
[[nodiscard]] std::vector<double> patternValues(Element element);
// A lab's reference takes a value and a tolerance, as doubles, in place of each element of an output.
// An output that is an input too comes first as that input.
constexpr std::size_t expectedBytesEach = 2 * sizeof(double);
[[nodiscard]] Call referenceCall(const Call& call);
[[nodiscard]] bool timedOut(const sim::RunResult& run);

}  // namespace ridgepoint::labs
