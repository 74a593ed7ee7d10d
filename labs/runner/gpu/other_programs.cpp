#include "labs/runner/gpu/other_programs.h"

#include "base/child_process.h"
#include "base/is_there.h"
#include "base/text.h"
#include "labs/runner/scratch_folder.h"
#include "labs/runner/wire.h"

namespace ridgepoint::labs {
namespace {

namespace fs = std::filesystem;

// With no limit on files: Nsight Compute may keep a copy of the GPU's memory in one.
constexpr ChildLimits nsightLimits{.time = std::chrono::seconds(120), .memoryBytes = std::size_t{16} << 30};
constexpr ChildLimits peerLimits{
    .time = std::chrono::seconds(120), .memoryBytes = std::size_t{16} << 30, .fileBytes = std::size_t{2} << 30};
constexpr const char* mostProfiledLaunches = "8";

// The toolkit's folder is often not on the PATH of a shell that ssh starts.
std::optional<fs::path> findNsightCompute() {
    if (auto found = findOnPath("ncu")) return found;
    const fs::path usual = "/usr/local/cuda/bin/ncu";
    return isThere(usual) ? std::optional(usual) : std::nullopt;
}

std::string nsightProblem(const ChildResult& result) {
    const std::string said = result.output + result.errors;
    if (said.find("ERR_NVGPUCTRPERM") != std::string::npos)
        return "Nsight Compute may not read this GPU's counters. An administrator allows that with the driver's "
               "option NVreg_RestrictProfilingToAdminUsers=0.";
    const std::size_t error = said.find("==ERROR==");
    if (error == std::string::npos && result.succeeded()) return {};
    return fmt::format("Nsight Compute gave no counters: {}", error == std::string::npos
                                                                  ? "it " + result.endText() + "."
                                                                  : said.substr(error, said.find('\n', error) - error));
}

}  // namespace

bool hasNsightCompute() { return findNsightCompute().has_value(); }

void addPeers(const GpuJob& job, GpuReport& report) {
    if (job.peerRequest.empty()) return;
    const auto python = findOnPath("python3");
    if (!python) {
        report.peerProblem = "There is no python3 on the GPU's machine, so PyTorch was not timed.";
        return;
    }
    const ChildResult result = runChild({.program = *python,
                                         .arguments = {"-c", job.peerProgram},
                                         .input = job.peerRequest,
                                         .limits = peerLimits,
                                         .folder = scratchFolder(),
                                         .kind = ChildKind::Only});
    if (result.succeeded())
        report.peerAnswer = lastLine(result.output);
    else
        report.peerProblem = fmt::format("Python {} while it timed PyTorch. {}", result.endText(),
                                         lastLine(result.errors).substr(0, 2000));
}

void addNsightCounters(const GpuJob& job, GpuReport& report) {
    const auto program = findNsightCompute();
    if (job.nsightMetrics.empty() || !program) return;
    GpuJob once{.program = job.program, .kernels = job.kernels, .support = job.support, .timed = {job.timed.at(0)}};
    std::vector<Script>& scripts = once.timed[0].scripts;
    if (!scripts.empty()) scripts = {Script(scripts.at(report.timed.at(0).script))};
    once.patienceMilliseconds = nsightLimits.time.count();
    const std::string request = encode(once);
    // The clocks are left alone: they are not ours to set, and the counters should be those of the run that was timed.
    const ChildResult result =
        runChild({.program = *program,
                  .arguments = {"--csv", "--page", "raw", "--print-units", "base", "--clock-control", "none",
                                "--profile-from-start", "off", "--launch-count", mostProfiledLaunches, "--metrics",
                                job.nsightMetrics, fs::read_symlink("/proc/self/exe"), "gpu-once"},
                  .input = request,
                  .environment = {"LC_ALL=C"},
                  .limits = nsightLimits,
                  .folder = scratchFolder(),
                  .kind = ChildKind::Only});
    report.nsightProblem = nsightProblem(result);
    const std::size_t table = result.output.find("\"ID\",");
    if (table != std::string::npos && report.nsightProblem.empty()) report.nsightCsv = result.output.substr(table);
}

}  // namespace ridgepoint::labs
