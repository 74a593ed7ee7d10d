#include "labs/compile/toolkit_install.h"

#include "base/error.h"
#include "base/files.h"
#include "base/folders.h"
#include "base/is_there.h"
#include "labs/compile/install/install_lock.h"
#include "labs/compile/install/pip.h"

namespace ridgepoint::labs {
namespace {

namespace fs = std::filesystem;
using Progress = std::function<void(const std::string&)>;

// A folder beside the toolkit's, where wheels are unpacked before one rename puts them in place.
class Draft {
public:
    explicit Draft(const fs::path& toolkit) : m_folder(toolkit.string() + ".draft") { remove(); }
    ~Draft() { remove(); }
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;

    // Returns the folder in which NVIDIA's wheels lie as a toolkit does.
    fs::path unpack(std::string_view what, std::vector<std::string> wheels, const std::stop_token& stop) const {
        const fs::path python = m_folder / "python";
        const fs::path target = m_folder / what;
        if (!isThere(python)) makePythonEnvironment(python, stop);
        wheels.push_back("--target=" + target.string());
        if (const auto refusal = pipInstall(python, wheels, stop))
            throw missing("Cannot fetch {}. It takes the network once and 500 MB of disk: check those and try again, "
                          "or install CUDA 13 and set CUDA_HOME. pip said: {}",
                          what, *refusal);
        return target / "nvidia" / "cu13";
    }

private:
    void remove() const {
        std::error_code ignored;
        fs::remove_all(m_folder, ignored);
    }

    fs::path m_folder;
};

void moveIntoPlace(const fs::path& from, const fs::path& to) {
    std::error_code failure;
    fs::create_directories(to.parent_path(), failure);
    fs::remove_all(to, failure);
    fs::rename(from, to, failure);
    if (failure) throw missing("Cannot make {}: {}. Remove it and try again.", to.string(), failure.message());
}

fs::path disassemblerIn(const fs::path& toolkit) { return toolkit / "bin" / "nvdisasm"; }
fs::path failureMarkOf(const fs::path& toolkit) { return toolkit.parent_path() / "nvdisasm-tried"; }

// The wait lets a machine with no network start at once.
bool failedWithinADay(const fs::path& toolkit) {
    std::error_code never;
    const auto failed = fs::last_write_time(failureMarkOf(toolkit), never);
    return !never && fs::file_time_type::clock::now() - failed < std::chrono::hours(24);
}

void fetchDisassembler(const fs::path& toolkit, const Draft& draft, const Progress& progress,
                       const std::stop_token& stop) {
    progress(fmt::format("Fetching nvdisasm into {}, once.", toolkit.string()));
    try {
        moveIntoPlace(disassemblerIn(draft.unpack("nvdisasm", {disassemblerWheel}, stop)), disassemblerIn(toolkit));
    } catch (const Error& error) {
        progress(fmt::format("{} Only the SASS view needs it.", error.what()));
        writeFile(failureMarkOf(toolkit), "");
    }
}

}  // namespace

void fetchToolkit(const fs::path& folder, const ToolkitSearch& found, const Progress& progress,
                  const std::stop_token& stop) {
    const auto lacksCompiler = [&] { return !found.toolkit && !holdsToolkit(folder); };
    const auto lacksDisassembler = [&] {
        // One that was found in this folder goes with it, when a compiler is put there.
        const bool isStillFound = found.disassembler && isThere(*found.disassembler);
        return !isStillFound && !isThere(disassemblerIn(folder));
    };
    if (!lacksCompiler() && !lacksDisassembler()) return;
    const Progress tell = progress ? progress : [](const std::string&) {};
    if (!lacksCompiler() && failedWithinADay(folder))
        return tell(
            fmt::format("nvdisasm could not be fetched earlier, and is tried again after a day. To try now, remove {}",
                        failureMarkOf(folder).string()));
    const InstallLock lock(folder, "NVRTC", tell, stop);
    const Draft draft(folder);
    if (lacksCompiler()) {
        tell(fmt::format("Fetching NVIDIA's compiler NVRTC into {}, once: about 100 MB.", folder.string()));
        moveIntoPlace(draft.unpack("NVRTC", {compilerWheels.begin(), compilerWheels.end()}, stop), folder);
    }
    if (lacksDisassembler()) fetchDisassembler(folder, draft, tell, stop);
}

ToolkitSearch installToolkit(const Progress& progress, const std::stop_token& stop) {
    // That variable is the user's choice, and with it the cache is not looked in.
    if (!environmentValue("RIDGEPOINT_CUDA")) fetchToolkit(cachedToolkitFolder(), findToolkit(), progress, stop);
    ToolkitSearch search = findToolkit();
    if (!search.toolkit) throw missing("{}", search.advice());
    return search;
}

}  // namespace ridgepoint::labs
