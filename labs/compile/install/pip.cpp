#include "labs/compile/install/pip.h"

#include "base/error.h"
#include "base/text.h"

namespace ridgepoint::labs {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

fs::path systemPython() {
    if (auto python = findOnPath("python3")) return *python;
    throw missing("Triton labs and the fetching of NVRTC need python3, and there is none on PATH. Install it, as with: "
                  "apt install python3 python3-venv");
}

void makePythonEnvironment(const fs::path& folder, const std::stop_token& stop) {
    // As "-m venv", whose own children would go on writing to the folder if this process were killed.
    constexpr const char* script = "import os, signal, sys, venv\n"
                                   "signal.signal(signal.SIGTERM, lambda *_: os.killpg(0, signal.SIGKILL))\n"
                                   "venv.main(sys.argv[1:])";
    std::error_code namedBelow;
    fs::create_directories(folder, namedBelow);
    const ChildResult made = runChild({.program = systemPython(),
                                       .arguments = {"-I", "-c", script, "--", folder},
                                       .environment = {"TMPDIR=" + folder.string()},
                                       .limits = {10min},
                                       .kind = ChildKind::TidiesUp},
                                      stop);
    if (!made.succeeded())
        throw missing("Cannot make a Python environment in {} ({}). On Debian and Ubuntu, install python3-venv.",
                      folder.string(), pythonFailure(made));
}

std::optional<std::string> pipInstall(const fs::path& environment, const std::vector<std::string>& arguments,
                                      const std::stop_token& stop) {
    // Not under /tmp, which may be small, and where a pip that is killed would leave them.
    const fs::path downloads = environment / "downloads";
    fs::create_directory(downloads);
    ChildCommand pip{.program = environment / "bin" / "python",
                     .arguments = wordsOf("-I -m pip install --quiet --no-input --no-deps --no-cache-dir "
                                          "--only-binary=:all: --retries=1 --disable-pip-version-check"),
                     .environment = {"TMPDIR=" + downloads.string(), "PIP_USER=0"},
                     .limits = {2h}};
    pip.arguments.insert(pip.arguments.end(), arguments.begin(), arguments.end());
    const ChildResult result = runChild(pip, stop);
    fs::remove_all(downloads);
    return result.succeeded() ? std::nullopt : std::optional(pythonFailure(result));
}

std::string pythonFailure(const ChildResult& result) {
    const std::string_view said = lastLine(result.errors.empty() ? result.output : result.errors);
    return said.empty() ? "it " + result.endText() : std::string(said.substr(0, 300));
}

}  // namespace ridgepoint::labs
