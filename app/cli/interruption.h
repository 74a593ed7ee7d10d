#pragma once

#include <csignal>

namespace ridgepoint::cli {

// Until the end of the scope Ctrl+C cuts a wait or a read short and does not kill, so the command ends as it does
// otherwise: with its summary and the daily backup.
class Interruption {
public:
    Interruption();
    ~Interruption();
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;

    [[nodiscard]] static bool hasCome();

private:
    struct sigaction m_before{};
};

}  // namespace ridgepoint::cli
