#include "labs/compile/install/install_lock.h"

#include "base/child_process.h"
#include "base/error.h"
#include "base/system_error.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <thread>

namespace ridgepoint::labs {

InstallLock::InstallLock(const std::filesystem::path& folder, std::string_view what) {
    std::error_code namedBelow;
    create_directories(folder.parent_path(), namedBelow);
    m_descriptor = open((folder.string() + ".lock").c_str(), O_CREAT | O_RDWR | O_CLOEXEC, 0600);
    if (m_descriptor < 0)
        throw missing("Cannot install {} in {}: {}. Set XDG_CACHE_HOME to a folder that you can write to.", what,
                      folder.parent_path().string(), lastSystemError());
}

// It delegates, so that the file is closed if the wait is cancelled.
InstallLock::InstallLock(const std::filesystem::path& folder, std::string_view what,
                         const std::function<void(const std::string&)>& progress, const std::stop_token& stop)
    : InstallLock(folder, what) {
    for (bool isFirst = true; flock(m_descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK; isFirst = false) {
        if (isFirst) progress(fmt::format("Waiting for another Ridgepoint, which is installing {}.", what));
        if (stop.stop_requested()) throw Cancelled();
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
}

InstallLock::~InstallLock() { close(m_descriptor); }

}  // namespace ridgepoint::labs
