#include "labs/runner/host/host_run.h"

#include "base/as_text.h"
#include "base/child_process.h"
#include "base/error.h"
#include "base/files.h"
#include "base/is_there.h"
#include "base/text.h"
#include "labs/runner/host/sanitizer_report.h"
#include "labs/runner/scratch_folder.h"

#include <sys/personality.h>

namespace ridgepoint::labs {
namespace {

namespace fs = std::filesystem;
using End = ChildResult::End;
using sim::FaultKind;

// A test stops itself sooner, with a stack: this time is for one that cannot.
constexpr ChildLimits testLimits{.time = std::chrono::seconds(20),
                                 .memoryBytes = 512 << 20,
                                 .outputBytes = sim::RunLimits{}.outputBytes,
                                 .fileBytes = 128 << 20};

ChildResult runTest(const fs::path& program, const std::string& test, const fs::path& folder) {
    return runChild({.program = program,
                     .arguments = {test},
                     .environment = {"ASAN_OPTIONS=detect_leaks=1:detect_stack_use_after_return=1:handle_abort=1:"
                                     "handle_sigill=1:max_allocation_size_mb=256:quarantine_size_mb=64:color=never",
                                     "UBSAN_OPTIONS=print_stacktrace=1:color=never", "LSAN_OPTIONS=", "LD_PRELOAD="},
                     .limits = testLimits,
                     .folder = folder,
                     .kind = ChildKind::Only});
}

// Reads what data/host/ridgepoint/lab_test.h wrote, and returns whether the test ran to its end.
bool readFindings(const fs::path& file, CallReport& call) {
    bool finished = false;
    for (const std::string& line : split(isThere(file) ? readFile(file) : "", '\n')) {
        const std::vector<std::string> words = split(line, ' ');
        if (line.starts_with("measure ") && words.size() == 3)
            call.measures[words[1]] = parseNumber<double>(words[2]).value_or(0);
        if (line.starts_with("failed "))
            call.run.faults.push_back({FaultKind::Assertion, {}, line.substr(words[0].size() + 1)});
        finished = finished || line == "finished";
    }
    return finished;
}

CallReport reportOf(ChildResult result, const fs::path& folder) {
    for (const char* words : {"LeakSanitizer has encountered a fatal error", "ASan cannot proceed", "ReserveShadow"})
        if (result.errors.find(words) != std::string::npos)
            throw missing("The sanitizers cannot run here, as under a debugger or a limit on address space. That is "
                          "no verdict on your code. They said: {}",
                          trimmed(result.errors).substr(0, 300));
    const SanitizerReport sanitizers = readSanitizerReport(result.errors);
    // Standard error is cut off while the program runs on, so any report of a fault was dropped with the rest.
    if (sanitizers.printed.size() >= testLimits.outputBytes) result.end = End::TooMuchOutput;
    CallReport call{
        .run = {.output = result.output + sanitizers.printed, .outputCut = result.end == End::TooMuchOutput}};
    call.run.finished = readFindings(folder / "report", call) && result.succeeded();
    if (sanitizers.fault) call.run.faults.push_back(*sanitizers.fault);
    if (call.run.finished || !call.run.faults.empty()) return call;
    const bool isEndless = result.end == End::OutOfTime || result.end == End::TooMuchOutput;
    call.run.faults = {{.kind = isEndless ? FaultKind::Timeout : FaultKind::Crash,
                        .message = fmt::format("The program {} before the test had passed.", result.endText())}};
    return call;
}

}  // namespace

Report runHostTests(const Job& job) {
    personality(ADDR_NO_RANDOMIZE);  // where it is allowed: older sanitizers need their fixed addresses free
    const fs::path program = scratchFolder() / "tests";
    writeFile(program, asText(job.program.executable));
    fs::permissions(program, fs::perms::owner_all);
    Report report;
    for (const Call& call : job.calls) {
        const fs::path folder = scratchFolder() / std::to_string(report.calls.size());
        fs::create_directory(folder);
        report.calls.push_back(reportOf(runTest(program, call.test, folder), folder));
        std::error_code leftToTheSupervisor;
        fs::remove_all(folder, leftToTheSupervisor);
        if (timedOut(report.calls.back().run)) break;
    }
    return report;
}

}  // namespace ridgepoint::labs
