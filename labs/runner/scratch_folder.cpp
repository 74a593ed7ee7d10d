#include "labs/runner/scratch_folder.h"

#include "base/error.h"
#include "base/folders.h"
#include "base/system_error.h"

#include <sys/stat.h>

#include <random>

namespace ridgepoint::labs {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view prefix = "ridgepoint-run-";

fs::path namedFolder;
bool isMade = false;

void removeAbandoned(const fs::path& parent) {
    const auto abandoned = fs::file_time_type::clock::now() - std::chrono::hours(1);
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(parent, ignored))
        if (entry.path().filename().string().starts_with(prefix) && entry.last_write_time(ignored) < abandoned)
            fs::remove_all(entry, ignored);
}

}  // namespace

void nameScratchFolder() {
    std::random_device random;
    namedFolder = fs::path(environmentValue("TMPDIR").value_or("/tmp")) /
                  fmt::format("{}{:08x}{:08x}", prefix, random(), random());
}

void removeScratchFolder() {
    std::error_code ignored;
    fs::remove_all(namedFolder, ignored);
}

fs::path scratchFolder() {
    if (namedFolder.empty()) throw std::logic_error("only a supervised runner has a scratch folder");
    if (!isMade) {
        removeAbandoned(namedFolder.parent_path());
        if (mkdir(namedFolder.c_str(), S_IRWXU) != 0)
            throw missing("Cannot make a folder in {}: {}. Set TMPDIR to one that you can write to.",
                          namedFolder.parent_path().string(), lastSystemError());
        isMade = true;
    }
    return fs::absolute(namedFolder);
}

}  // namespace ridgepoint::labs
