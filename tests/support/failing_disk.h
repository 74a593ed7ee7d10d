#pragma once

#include <sys/resource.h>

#include <csignal>
#include <filesystem>

namespace ridgepoint::test {

// Until the end of the scope no file can grow past `bytes`, for this process and those that it starts.
class FullDisk {
public:
    explicit FullDisk(rlim_t bytes = 0);
    ~FullDisk();
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;

private:
    rlimit m_limit{};
    sighandler_t m_handler;
};

// Until the end of the scope a folder and all in it cannot be written. For root too, on this thread and its new ones.
class ReadOnlyFolder {
public:
    explicit ReadOnlyFolder(std::filesystem::path folder);
    ~ReadOnlyFolder();
    ReadOnlyFolder(const ReadOnlyFolder&) = delete;
    ReadOnlyFolder& operator=(const ReadOnlyFolder&) = delete;

private:
    std::filesystem::path m_folder;
};

}  // namespace ridgepoint::test
