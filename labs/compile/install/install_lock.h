#pragma once

#include <filesystem>
#include <functional>
#include <stop_token>
#include <string>
#include <string_view>

namespace ridgepoint::labs {

// One process at a time installs into a folder of the cache. The kernel lets go however the process ends.
class InstallLock {
public:
    // Waits for its turn to install `what`, such as "Triton". Throws a "missing" error, and Cancelled.
    InstallLock(const std::filesystem::path& folder, std::string_view what,
                const std::function<void(const std::string&)>& progress, const std::stop_token& stop);
    ~InstallLock();
    InstallLock(const InstallLock&) = delete;
    InstallLock& operator=(const InstallLock&) = delete;

private:
    InstallLock(const std::filesystem::path& folder, std::string_view what);

    int m_descriptor = -1;
};

}  // namespace ridgepoint::labs
