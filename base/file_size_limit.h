#pragma once

#include <csignal>

namespace ridgepoint {

// Makes a limit on the size of files a write that fails, like a full disk. Unlike SIG_IGN, no child inherits this.
inline void surviveFileSizeLimit() {
    std::signal(SIGXFSZ, [](int) {});
}

}  // namespace ridgepoint
