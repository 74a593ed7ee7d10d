#pragma once

#include <functional>
#include <thread>

namespace ridgepoint::test {

// Waits for what another process is to bring about. It gives up only after far longer than that takes.
[[nodiscard]] inline bool comesTrue(const std::function<bool()>& condition) {
    for (int tries = 0; tries < 1500; ++tries) {
        if (condition()) return true;
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return false;
}

}  // namespace ridgepoint::test
