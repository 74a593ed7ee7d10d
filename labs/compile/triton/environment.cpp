#include "labs/compile/triton/environment.h"

#include "base/child_process.h"
#include "base/error.h"
#include "base/files.h"
#include "base/folder_size.h"
#include "base/folders.h"
#include "base/is_there.h"
#include "labs/compile/install/install_lock.h"
#include "labs/compile/install/pip.h"

#include <algorithm>
#include <future>

namespace ridgepoint::labs {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using Progress = std::function<void(const std::string&)>;

constexpr std::uintmax_t peakBytes = 880'000'000;  // the wheel, beside what it unpacks to
constexpr const char* finishedMark = "installed";

void makeEnvironment(const TritonEnvironment& environment, const std::stop_token& stop) {
    makePythonEnvironment(environment.folder(), stop);
    if (const auto refusal = pipInstall(environment.folder(), {fmt::format("triton=={}", tritonVersion)}, stop))
        throw missing("Cannot install Triton {}, which this lab needs. It takes the network once, 1 GB of disk and "
                      "Python 3.10 to 3.14: check those and try again. pip said: {}",
                      tritonVersion, *refusal);
    const ChildResult tried =
        runChild({.program = environment.python(), .arguments = {"-I", "-c", "import triton"}, .limits = {5min}}, stop);
    if (!tried.succeeded()) throw missing("Triton {} does not start here: {}", tritonVersion, pythonFailure(tried));
    writeFile(environment.folder() / finishedMark, tritonVersion);
}

// pip tells a program nothing of how far it is, so the folder is measured.
void makeWithProgress(const TritonEnvironment& environment, const Progress& progress, const std::stop_token& stop) {
    progress(fmt::format("Installing Triton {}, once: about 200 MB to fetch.", tritonVersion));
    auto work = std::async(std::launch::async, [&] { makeEnvironment(environment, stop); });
    std::uintmax_t shown = 0;
    while (work.wait_for(1s) != std::future_status::ready) {
        const auto percent = std::min<std::uintmax_t>(100 * bytesUnder(environment.folder()) / peakBytes, 99);
        if (percent > shown) progress(fmt::format("Installing Triton {}, once: {}%.", tritonVersion, shown = percent));
    }
    work.get();
}

}  // namespace

TritonEnvironment::TritonEnvironment() : m_folder(absolute(cacheFolder()) / fmt::format("triton-{}", tritonVersion)) {}

// The environment's Python is a link to the system's, which an upgrade may remove or make another version.
bool TritonEnvironment::isInstalled() const {
    std::error_code absent;
    const std::string version = fs::canonical(python(), absent).filename();
    return !absent && isThere(m_folder / finishedMark) &&
           (!version.starts_with("python3.") || isThere(m_folder / "lib" / version));
}

void TritonEnvironment::install(const Progress& progress, const std::stop_token& stop) const {
    if (isInstalled()) return;
    const Progress tell = progress ? progress : [](const std::string&) {};
    const InstallLock lock(m_folder, "Triton", tell, stop);
    if (isInstalled()) return;
    std::error_code ignored;
    fs::remove_all(m_folder, ignored);
    try {
        makeWithProgress(*this, tell, stop);
    } catch (...) {
        fs::remove_all(m_folder, ignored);
        throw;
    }
}

}  // namespace ridgepoint::labs
