#include "base/process_tree.h"

#include "base/is_there.h"
#include "base/text.h"

#include <fmt/core.h>
#include <linux/kcmp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <thread>

namespace ridgepoint {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

constexpr auto longestWait = 4s;

// The names in a folder of /proc that are numbers. None if the folder has gone.
std::vector<pid_t> idsIn(const fs::path& folder) {
    std::vector<pid_t> ids;
    std::error_code gone;
    for (fs::directory_iterator entry(folder, gone), end; !gone && entry != end; entry.increment(gone))
        if (const auto id = parseNumber<pid_t>(entry->path().filename().string())) ids.push_back(*id);
    return ids;
}

// Empty if the process has gone.
std::string statusField(pid_t process, std::string_view label) {
    std::ifstream status(fmt::format("/proc/{}/status", process));
    for (std::string line; std::getline(status, line);)
        if (line.starts_with(label)) return std::string(trimmed(line.substr(label.size())));
    return "";
}

pid_t parentOf(pid_t process) { return parseNumber<pid_t>(statusField(process, "PPid:")).value_or(0); }

std::vector<pid_t> childrenOf(pid_t parent) {
    // Nearly every kernel is built to. Without that, each process on the machine must be asked.
    static const bool listsChildren = isThere(fmt::format("/proc/{0}/task/{0}/children", getpid()));
    std::vector<pid_t> children;
    if (!listsChildren) {
        children = idsIn("/proc");
        std::erase_if(children, [&](pid_t process) { return parentOf(process) != parent; });
        return children;
    }
    for (const pid_t thread : idsIn(fmt::format("/proc/{}/task", parent))) {
        std::ifstream list(fmt::format("/proc/{}/task/{}/children", parent, thread));
        for (pid_t child = 0; list >> child;) children.push_back(child);
    }
    return children;
}

// As the child of a vfork does, and the helper of a leak check.
bool sharesMemory(pid_t one, pid_t other) { return syscall(SYS_kcmp, one, other, KCMP_VM, 0, 0) == 0; }

bool hasLivingChild() {
    pid_t reaped = 1;
    while (reaped > 0) reaped = waitpid(-1, nullptr, WNOHANG);
    return reaped == 0;
}

}  // namespace

void adoptOrphans() { prctl(PR_SET_CHILD_SUBREAPER, 1); }

bool isSuspended(pid_t process) { return statusField(process, "State:").starts_with('T'); }

std::size_t residentBytesOf(pid_t process) {
    std::size_t mappedPages = 0;
    std::size_t residentPages = 0;
    std::ifstream(fmt::format("/proc/{}/statm", process)) >> mappedPages >> residentPages;
    return residentPages * sysconf(_SC_PAGESIZE);
}

std::size_t residentBytesBelow(pid_t process, std::size_t enough) {
    std::size_t total = 0;
    for (const pid_t child : childrenOf(process)) {
        if (!sharesMemory(process, child)) total += residentBytesOf(child);
        if (total > enough) break;
        total += residentBytesBelow(child, enough - total);
    }
    return total;
}

void killTree(pid_t process) {
    // Its children are looked for while they are still its own, and its group must not fork meanwhile.
    kill(-process, SIGSTOP);
    for (const pid_t child : childrenOf(process)) killTree(child);
    kill(-process, SIGKILL);
    kill(process, SIGKILL);
}

void endOwnDescendants() {
    const auto end = std::chrono::steady_clock::now() + longestWait;
    while (hasLivingChild() && std::chrono::steady_clock::now() < end) {
        for (const pid_t child : childrenOf(getpid())) killTree(child);
        std::this_thread::sleep_for(2ms);
    }
}

}  // namespace ridgepoint
