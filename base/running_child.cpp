#include "base/running_child.h"

#include "base/error.h"
#include "base/folder_size.h"
#include "base/process_tree.h"
#include "base/system_error.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>

namespace ridgepoint {
namespace {

using SteadyClock = std::chrono::steady_clock;
using End = ChildResult::End;

constexpr std::size_t keptErrorBytes = 64 << 10;
constexpr int longestWaitMilliseconds = 20;
constexpr std::chrono::milliseconds measuringInterval{20};
constexpr std::chrono::seconds timeToTidyUp{5};

std::vector<char*> pointersTo(std::vector<std::string>& texts) {
    std::vector<char*> pointers;
    for (std::string& text : texts) pointers.push_back(text.data());
    pointers.push_back(nullptr);
    return pointers;
}

std::vector<std::string> environmentOf(const ChildCommand& command) {
    std::vector<std::string> changes = command.environment;
    if (!command.folder.empty()) changes.push_back("TMPDIR=" + command.folder.string());
    std::vector<std::string> all = changes;
    for (char** entry = environ; *entry != nullptr; ++entry) {
        const std::string_view text = *entry;
        const auto replaces = [&](const std::string& change) {
            return text.starts_with(change.substr(0, change.find('=') + 1));
        };
        if (std::ranges::none_of(changes, replaces)) all.emplace_back(text);
    }
    return all;
}

void limit(decltype(RLIMIT_CORE) resource, rlim_t most) {
    const rlimit both{most, most};
    setrlimit(resource, &both);
}

}  // namespace

void RunningChild::Descriptor::reset(int number) {
    if (isOpen()) close(m_number);
    m_number = number;
}

// Input goes through a socket, because only send() can write to a dead child without raising SIGPIPE.
RunningChild::Channel::Channel(bool isInput) {
    std::array<int, 2> ends{};
    const int status =
        isInput ? socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) : pipe2(ends.data(), O_CLOEXEC);
    if (status != 0) throw missing("Cannot start a process: {}.", lastSystemError());
    ours.reset(ends[0]);
    theirs.reset(ends[1]);
}

RunningChild::RunningChild(const ChildCommand& command)
    : m_kind(command.kind), m_limits(command.limits), m_folder(command.folder) {
    std::vector<std::string> words{command.program.string()};
    words.insert(words.end(), command.arguments.begin(), command.arguments.end());
    std::vector<std::string> variables = environmentOf(command);
    const std::vector<char*> arguments = pointersTo(words);
    const std::vector<char*> environment = pointersTo(variables);
    Channel failure(false);
    const pid_t parent = getpid();
    if (m_kind == ChildKind::Only) adoptOrphans();

    m_id = fork();
    int cause = errno;
    if (m_id == 0) {
        // Other threads' locks were copied in whatever state they had: only system calls from here on.
        if (setUp() && getppid() == parent) execve(arguments[0], arguments.data(), environment.data());
        cause = errno;
        _exit(write(failure.theirs.get(), &cause, sizeof cause) > 0 ? 127 : 126);
    }
    for (Channel* channel : {&m_input, &m_output, &m_errors, &failure}) channel->theirs.reset();
    if (m_id < 0 || TEMP_FAILURE_RETRY(read(failure.ours.get(), &cause, sizeof cause)) > 0) {
        reap();
        throw missing("Cannot start {}: {}.", words[0], std::generic_category().message(cause));
    }
    for (const Channel* channel : {&m_input, &m_output, &m_errors}) fcntl(channel->ours.get(), F_SETFL, O_NONBLOCK);
    send(command.input);
}

bool RunningChild::setUp() const {
    limit(RLIMIT_CORE, 0);
    if (m_limits.fileBytes != 0) limit(RLIMIT_FSIZE, m_limits.fileBytes);
    if (m_kind == ChildKind::TidiesUp)
        setsid();
    else
        setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, m_kind == ChildKind::TidiesUp ? SIGTERM : SIGKILL);
    dup2(m_input.theirs.get(), STDIN_FILENO);
    dup2(m_output.theirs.get(), STDOUT_FILENO);
    dup2(m_errors.theirs.get(), STDERR_FILENO);
    return m_folder.empty() || chdir(m_folder.c_str()) == 0;
}

void RunningChild::send(std::string_view bytes) {
    if (!bytes.empty() && m_input.ours.isOpen()) m_unsent.push_back(bytes);
}

void RunningChild::closeInput() {
    m_unsent.clear();
    m_input.ours.reset();
}

bool RunningChild::exchange() {
    const int input = isSending() ? m_input.ours.get() : -1;
    std::array<pollfd, 3> watched{
        {{input, POLLOUT, 0}, {m_output.ours.get(), POLLIN, 0}, {m_errors.ours.get(), POLLIN, 0}}};
    const bool aboutToExit = !m_output.ours.isOpen() && !m_errors.ours.isOpen();
    poll(watched.data(), watched.size(), aboutToExit ? 1 : longestWaitMilliseconds);
    if (watched[0].revents != 0) transmit();
    return receive();
}

// The child stays a zombie until reap(), so that no other process can take its group's id.
bool RunningChild::hasExited() const {
    siginfo_t state{};
    return m_id <= 0 || waitid(P_PID, m_id, &state, WEXITED | WNOHANG | WNOWAIT) != 0 || state.si_pid != 0;
}

bool RunningChild::isPastMemoryLimit() const {
    const std::size_t most = m_limits.memoryBytes;
    if (m_kind == ChildKind::Only) return residentBytesBelow(getpid(), most) > most;
    return residentBytesOf(m_id) + residentBytesBelow(m_id, most) > most;
}

std::optional<End> RunningChild::passedLimit() {
    if (m_result.output.size() > m_limits.outputBytes) return End::TooMuchOutput;
    if (SteadyClock::now() - m_measured < measuringInterval) return std::nullopt;
    if (m_limits.memoryBytes != 0 && isPastMemoryLimit()) return End::OutOfMemory;
    if (m_limits.fileBytes != 0 && bytesUnder(m_folder) > m_limits.fileBytes) return End::TooMuchInFiles;
    m_measured = SteadyClock::now();
    return std::nullopt;
}

void RunningChild::awaitExit(std::chrono::seconds patience) {
    closeInput();
    for (const auto end = SteadyClock::now() + patience; !hasExited() && SteadyClock::now() < end;) exchange();
}

ChildResult RunningChild::finish(End end) {
    const int status = reap();
    while (receive()) {
    }
    if (m_result.output.size() > m_limits.outputBytes) end = End::TooMuchOutput;
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGXFSZ) end = End::TooMuchInFiles;
    m_result.end = end == End::Exited && WIFSIGNALED(status) ? End::Signalled : end;
    m_result.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    return std::move(m_result);
}

void RunningChild::transmit() {
    std::string_view& next = m_unsent.front();
    const ssize_t sent = ::send(m_input.ours.get(), next.data(), next.size(), MSG_NOSIGNAL);
    if (sent == std::ssize(next))
        m_unsent.pop_front();
    else if (sent >= 0)
        next.remove_prefix(sent);
    else if (errno != EAGAIN && errno != EINTR)
        m_unsent.clear();
}

// False once there is nothing more to read for now.
bool RunningChild::receive() {
    const bool gotOutput = receive(m_output.ours, m_result.output, m_limits.outputBytes + 1);
    return receive(m_errors.ours, m_result.errors, keptErrorBytes) || gotOutput;
}

bool RunningChild::receive(Descriptor& from, std::string& into, std::size_t most) {
    if (!from.isOpen()) return false;
    std::array<char, 1 << 16> chunk;
    const ssize_t count = TEMP_FAILURE_RETRY(read(from.get(), chunk.data(), chunk.size()));
    if (count == 0) from.reset();
    if (count > 0) into.append(chunk.data(), std::min<std::size_t>(count, most - into.size()));
    return count > 0 && into.size() < most;
}

int RunningChild::reap() {
    if (m_id <= 0) return 0;
    if (m_kind == ChildKind::TidiesUp && !hasExited()) {
        kill(-m_id, SIGTERM);
        awaitExit(timeToTidyUp);
    }
    killTree(m_id);
    int status = 0;
    TEMP_FAILURE_RETRY(waitpid(m_id, &status, 0));
    if (m_kind == ChildKind::Only) endOwnDescendants();
    m_id = -1;
    return status;
}

}  // namespace ridgepoint
