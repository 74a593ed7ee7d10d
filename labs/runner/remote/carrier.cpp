#include "labs/runner/remote/carrier.h"

#include "labs/runner/client.h"
#include "labs/runner/remote/link_faults.h"
#include "labs/runner/remote/signals.h"

namespace ridgepoint::labs {
namespace {

ChildCommand sshCommand(const Backend& backend) {
    const auto ssh = findOnPath("ssh");
    if (!ssh) throw missing("This machine has no ssh. Install OpenSSH's client, as with: apt install openssh-client");
    // BatchMode does not reach a jump host's ssh; with no terminal and no askpass, that cannot ask either.
    ChildCommand command{.program = *ssh, .environment = {"SSH_ASKPASS_REQUIRE=never"}};
    std::vector<std::string>& words = command.arguments;
    for (const char* option : {"BatchMode=yes", "LogLevel=ERROR", "ServerAliveInterval=15", "ServerAliveCountMax=3",
                               "ClearAllForwardings=yes", "RemoteCommand=none"})
        words.insert(words.end(), {"-o", option});
    words.insert(words.end(), backend.sshOptions.begin(), backend.sshOptions.end());
    words.insert(words.end(), {"-T", "-x", "--", backend.host, "sh"});
    return command;
}

ChildCommand launcherCommand(const Backend& backend) {
    const std::string& name = backend.launcher.front();
    const auto program = name.find('/') == std::string::npos ? findOnPath(name) : std::filesystem::path(name);
    if (!program) throw absentLauncher(backend);
    ChildCommand command{.program = *program, .arguments = {backend.launcher.begin() + 1, backend.launcher.end()}};
    command.arguments.emplace_back("sh");
    return command;
}

}  // namespace

bool isLocal(const Backend& backend) { return backend.host.empty() && backend.launcher.empty(); }

ChildCommand carrierCommand(const Backend& backend, const GuardOrder& order) {
    ChildCommand command = isLocal(backend)       ? ChildCommand{runnerProgram(), order.arguments()}
                           : backend.host.empty() ? launcherCommand(backend)
                                                  : sshCommand(backend);
    command.limits.outputBytes = 2 * signals::largestReply;
    command.kind = ChildKind::TidiesUp;  // killed outright, srun would keep its allocation
    return command;
}

}  // namespace ridgepoint::labs
