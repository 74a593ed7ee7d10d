#include "labs/runner/supervisor.h"

#include "base/process_tree.h"
#include "labs/runner/scratch_folder.h"

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>

namespace ridgepoint::labs {
namespace {

sigset_t setOf(std::initializer_list<int> signals) {
    sigset_t set{};
    sigemptyset(&set);
    for (const int signal : signals) sigaddset(&set, signal);
    return set;
}

// The status to end with: the worker's, unless this process is asked to end or its parent is suspended first.
// Adopted processes that end are reaped on the way.
int finalStatus(pid_t worker, const sigset_t& awaited) {
    constexpr timespec betweenLooks{.tv_sec = 0, .tv_nsec = 100'000'000};
    while (!isSuspended(getppid())) {
        const int signal = sigtimedwait(&awaited, nullptr, &betweenLooks);
        if (signal > 0 && signal != SIGCHLD) return W_EXITCODE(0, SIGTERM);
        int status = 0;
        for (pid_t ended = 0; (ended = waitpid(-1, &status, WNOHANG)) > 0;)
            if (ended == worker) return status;
    }
    return W_EXITCODE(parentWasSuspended, 0);
}

[[noreturn]] void dieOf(int signal) {
    prctl(PR_SET_DUMPABLE, 0);  // the crash was not this process's, so no crash reporter should hear of it
    std::signal(signal, SIG_DFL);
    const sigset_t only = setOf({signal});
    sigprocmask(SIG_UNBLOCK, &only, nullptr);
    raise(signal);
    _exit(1);
}

}  // namespace

void continueUnderSupervisor() {
    const sigset_t awaited = setOf({SIGCHLD, SIGTERM, SIGINT, SIGHUP});
    sigset_t blockedBefore{};
    sigprocmask(SIG_BLOCK, &awaited, &blockedBefore);
    std::signal(SIGCHLD, SIG_DFL);  // it may have been inherited as ignored, and then it is never sent
    adoptOrphans();
    nameScratchFolder();

    const pid_t supervisor = getpid();
    const pid_t worker = fork();
    if (worker < 0) {
        std::perror("Cannot start a process");
        _exit(1);
    }
    if (worker == 0) {
        setpgid(0, 0);
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        if (getppid() != supervisor) _exit(1);
        sigprocmask(SIG_SETMASK, &blockedBefore, nullptr);
        return;
    }

    const int status = finalStatus(worker, awaited);
    endOwnDescendants();
    removeScratchFolder();
    if (WIFSIGNALED(status)) dieOf(WTERMSIG(status));
    _exit(WEXITSTATUS(status));
}

}  // namespace ridgepoint::labs
