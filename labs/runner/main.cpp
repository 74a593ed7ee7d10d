#include "base/files.h"
#include "labs/runner/remote/guard.h"
#include "labs/runner/remote/signals.h"
#include "labs/runner/reply.h"
#include "labs/runner/supervisor.h"

#include <sys/personality.h>
#include <unistd.h>

#include <array>
#include <cstdio>

namespace {

using namespace ridgepoint;
using namespace ridgepoint::labs;

std::string standardInput() {
    std::string text;
    std::array<char, 1 << 16> chunk{};
    while (const std::size_t count = std::fread(chunk.data(), 1, chunk.size(), stdin)) text.append(chunk.data(), count);
    return text;
}

// NVRTC orders some instructions by where its own objects lie, so with random addresses one file can get other PTX
// and another register count on each run. Where the system refuses this, the runner goes on as it is.
void restartAtFixedAddresses(char** argv) {
    constexpr unsigned long query = 0xFFFFFFFF;
    const int current = personality(query);
    if ((current & ADDR_NO_RANDOMIZE) != 0 || personality(current | ADDR_NO_RANDOMIZE) == -1) return;
    if ((personality(query) & ADDR_NO_RANDOMIZE) != 0) execv("/proc/self/exe", argv);
}

int print(std::string_view bytes) {
    return std::fwrite(bytes.data(), 1, bytes.size(), stdout) == bytes.size() && std::fflush(stdout) == 0 ? 0 : 1;
}

}  // namespace

int main(int argc, char** argv) {
    if (const auto order = GuardOrder::fromArguments({argv + 1, argv + argc})) return guardRunner(*order);
    const std::string_view verb = argc == 2 ? argv[1] : "";
    // A copy that says this is whole, and can run where it lies.
    if (verb == "--fingerprint")
        return print("fingerprint " + signals::fingerprint(readFile("/proc/self/exe", signals::largestRunner)) + "\n");
    if (verb.empty() || verb.starts_with('-')) {
        std::fputs("usage: ridgepoint-runner VERB < job > report\nRidgepoint starts this itself.\n", stderr);
        return 2;
    }
    if (verb == "compile") restartAtFixedAddresses(argv);
    // A profiler must find the work in the process that it started. The runner that started it is supervised.
    if (verb != "gpu-once") continueUnderSupervisor();
    return print(replyTo(verb, standardInput()));
}
