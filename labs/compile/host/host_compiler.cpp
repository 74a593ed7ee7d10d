#include "labs/compile/host/host_compiler.h"

#include "base/child_process.h"
#include "base/error.h"
#include "base/files.h"
#include "base/folders.h"
#include "base/text.h"
#include "labs/compile/host/host_diagnostics.h"

namespace ridgepoint::labs {
namespace {

namespace fs = std::filesystem;

// The client limits the memory, for every compiler alike.
constexpr ChildLimits compilerLimits{.time = std::chrono::seconds(60), .fileBytes = 128 << 20};

// Unoptimised, so that no access is dropped before the sanitizers see it. At a fixed address, because ASan before
// GCC 13 fails to start now and then where the kernel randomises more bits.
std::vector<std::string> compilerArguments(const fs::path& lab) {
    return {"-std=c++20",
            "-O0",
            "-g1",
            "-pipe",
            "-pthread",
            "-no-pie",
            "-Wall",
            "-Werror=return-type",
            "-fsanitize=address,undefined",
            "-fno-sanitize-recover=all",
            "-fno-omit-frame-pointer",
            "-D_GLIBCXX_ASSERTIONS",
            "-fdiagnostics-color=never",
            "-I.",
            "-I" + lab.string(),
            "-I" + (shippedDataFolder() / "host").string(),
            lab / "tests.cpp",
            "-o",
            "tests"};
}

// The driver outlives a stage that is killed or finds no memory, and says so.
bool wasExhausted(const ChildResult& result) {
    const auto says = [&](const char* words) { return result.errors.find(words) != std::string::npos; };
    return result.end != ChildResult::End::Exited || says("out of memory") || says("memory exhausted") ||
           says("Cannot allocate memory") || says("File size limit");
}

}  // namespace

fs::path systemCompiler() {
    for (const char* name : {"g++", "c++", "clang++"})
        if (auto compiler = findOnPath(name)) return *compiler;
    throw missing(
        "Host C++ labs need g++ or clang++, and there is neither on PATH. Install one, as with: apt install g++");
}

CompiledProgram compileHost(const Source& source, const fs::path& folder) {
    writeFile(folder / hostSourceName, source.text + "\n");
    // A whole path cannot be taken for an option or for a file of options.
    const ChildResult result = runChild({.program = systemCompiler(),
                                         .arguments = compilerArguments(fs::absolute(source.includeFolder)),
                                         .environment = {"LC_ALL=C"},
                                         .limits = compilerLimits,
                                         .folder = folder,
                                         .kind = ChildKind::Only});
    CompiledProgram program{.language = Language::Cpp,
                            .diagnostics = hostDiagnosticsIn(result.errors),
                            .sourceName = std::string(hostSourceName)};
    if (result.succeeded()) {
        const std::string executable = readFile(folder / "tests", compilerLimits.fileBytes);
        const auto bytes = std::as_bytes(std::span(executable));
        program.executable.assign(bytes.begin(), bytes.end());
        return program;
    }
    if (!program.diagnostics.empty() && program.diagnostics[0].isError) return program;
    if (!wasExhausted(result))
        throw missing("The compiler cannot build the lab's tests, which is no verdict on your code. It needs C++20 "
                      "and its ASan and UBSan libraries. It said: {}",
                      trimmed(result.errors).substr(0, 500));
    program.diagnostics = {{.message =
                                "the compiler ran out of time, memory or room for its files: look for a template, "
                                "a macro or an include that expands without end"}};
    return program;
}

}  // namespace ridgepoint::labs
