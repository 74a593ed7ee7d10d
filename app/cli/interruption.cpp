#include "app/cli/interruption.h"

namespace ridgepoint::cli {
namespace {

volatile std::sig_atomic_t wasInterrupted = 0;

}  // namespace

Interruption::Interruption() {
    wasInterrupted = 0;
    sigaction(SIGINT, nullptr, &m_before);
    if (m_before.sa_handler == SIG_IGN) return;  // as a shell has it for a job in the background
    struct sigaction noting{};
    noting.sa_handler = [](int) { wasInterrupted = 1; };
    sigaction(SIGINT, &noting, nullptr);
}

Interruption::~Interruption() { sigaction(SIGINT, &m_before, nullptr); }

bool Interruption::hasCome() { return wasInterrupted != 0; }

}  // namespace ridgepoint::cli
