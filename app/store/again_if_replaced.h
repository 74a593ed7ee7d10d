#pragma once

#include <sys/stat.h>

#include <exception>
#include <filesystem>

namespace ridgepoint {

// 0 if there is no such file.
[[nodiscard]] inline ino_t inodeOf(const std::filesystem::path& file) {
    struct stat status{};
    return stat(file.c_str(), &status) == 0 ? status.st_ino : 0;
}

// Whoever waits for a store while a restore replaces it is turned away, so `work` is then tried on the new one.
// It must open the file for itself, and record nothing.
template <class Work>
auto againIfReplaced(const std::filesystem::path& file, const Work& work) {
    while (true) {
        const ino_t before = inodeOf(file);
        try {
            return work();
        } catch (const std::exception&) {
            if (inodeOf(file) == before) throw;
        }
    }
}

}  // namespace ridgepoint
