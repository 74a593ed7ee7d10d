#include "base/draft_file.h"

#include "base/not_saved.h"
#include "base/system_error.h"
#include "base/text.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>

namespace ridgepoint {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view draftEnding = ".draft";

// Renaming onto a link would part it from the file that the user keeps elsewhere.
fs::path behindLinks(const fs::path& file) {
    std::error_code problem;
    const fs::path real = fs::canonical(file, problem);
    return problem ? file : real;
}

bool flushToDisk(const fs::path& path) {
    const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return false;
    const bool isFlushed = fsync(descriptor) == 0;
    close(descriptor);
    return isFlushed;
}

}  // namespace

DraftFile::DraftFile(const fs::path& place) : m_place(behindLinks(place)) {
    static std::atomic<unsigned> serial = 0;
    m_path = fmt::format("{}.{}-{}{}", m_place.string(), getpid(), serial++, draftEnding);

    struct stat old{};
    const bool isReplacing = stat(m_place.c_str(), &old) == 0;
    if (isReplacing && !S_ISREG(old.st_mode)) throw badInput("Not saved: {} is not a regular file.", place.string());
    // A rename asks only the folder's leave, and would replace a file that the user has made read-only.
    if (isReplacing && faccessat(AT_FDCWD, m_place.c_str(), W_OK, AT_EACCESS) != 0)
        throw NotSaved(place, lastSystemError());

    std::error_code problem;
    if (m_place.has_parent_path()) fs::create_directories(m_place.parent_path(), problem);
    if (problem) throw NotSaved(place, problem.message());
    const int descriptor = open(m_path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (descriptor < 0) throw NotSaved(place, lastSystemError());
    if (isReplacing) fchmod(descriptor, (old.st_mode & ACCESSPERMS) | S_IWUSR);
    close(descriptor);
}

DraftFile::~DraftFile() { unlink(m_path.c_str()); }

void DraftFile::commit() {
    if (!flushToDisk(m_path) || rename(m_path.c_str(), m_place.c_str()) != 0)
        throw NotSaved(m_place, lastSystemError());
    // Some file systems cannot flush a folder, and the file is in place by now.
    flushToDisk(fs::absolute(m_place).parent_path());
}

bool isDraft(const fs::path& file) {
    const std::string ending = file.extension();
    if (ending != draftEnding && ending != fmt::format("{}-journal", draftEnding)) return false;
    // A file of the user's may end so too, but has no ".PROCESS-SERIAL" before that.
    const std::vector<std::string> numbers = wordsOf(file.stem().extension().string(), ".-");
    return numbers.size() == 2 && parseNumber<unsigned>(numbers[0]) && parseNumber<unsigned>(numbers[1]);
}

void removeAbandonedDrafts(const fs::path& folder) {
    const auto aDayAgo = fs::file_time_type::clock::now() - std::chrono::days(1);
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(folder, ignored))
        if (isDraft(entry.path()) && entry.last_write_time(ignored) < aDayAgo) fs::remove(entry.path(), ignored);
}

}  // namespace ridgepoint
