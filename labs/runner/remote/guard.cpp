#include "labs/runner/remote/guard.h"

#include "base/error.h"
#include "base/running_child.h"
#include "base/text.h"
#include "labs/runner/remote/signals.h"

#include <poll.h>
#include <unistd.h>

#include <array>
#include <climits>
#include <csignal>
#include <utility>

namespace ridgepoint::labs {
namespace {

using SteadyClock = std::chrono::steady_clock;
using std::chrono::milliseconds;

constexpr std::string_view flag = "--guard";
constexpr milliseconds longestWait{100};
constexpr std::chrono::minutes longestIdle{15};
constexpr std::size_t runnerMemory = std::size_t{32} << 30;

volatile std::sig_atomic_t wasSignalled = 0;

// The client, as seen through standard input and output. Each call throws Cancelled once it has gone.
class Client {
public:
    explicit Client(GuardOrder order) : m_order(std::move(order)) {}
    [[nodiscard]] const GuardOrder& order() const { return m_order; }

    std::string_view readRequest() {
        write(signals::line(signals::ready));
        while (m_request.size() < m_order.requestBytes) keepInTouch(longestWait);
        return m_request;
    }

    // The client is busy meanwhile, compiling or simulating, and so may be silent for long.
    void awaitNextOrder() {
        m_order.patience = longestIdle;
        while (m_afterRequest.find('\n') == std::string::npos) listen(longestWait, false);
        const auto next = GuardOrder::fromArguments(split(trimmed(std::exchange(m_afterRequest, {})), ' '));
        if (!next) throw Cancelled();
        m_order = *next;
        m_request.clear();
    }

    void keepInTouch(milliseconds wait) {
        if (SteadyClock::now() - m_spoke > m_order.heartbeat()) write(signals::line(signals::alive));
        listen(wait, false);
    }

    // In pieces too small to block, so that a dead link is noticed.
    void write(std::string_view bytes) {
        while (!bytes.empty()) {
            if (!listen(longestWait, true)) continue;
            const ssize_t count = ::write(STDOUT_FILENO, bytes.data(), std::min<std::size_t>(bytes.size(), PIPE_BUF));
            if (hasFailed(count)) throw Cancelled();
            if (count > 0) bytes.remove_prefix(count);
        }
        m_spoke = SteadyClock::now();
    }

private:
    static bool hasFailed(ssize_t count) { return count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN); }

    void take(std::string_view bytes) {
        const std::string_view wanted = bytes.substr(0, m_order.requestBytes - m_request.size());
        m_request += wanted;
        m_afterRequest += bytes.substr(wanted.size());
        m_afterRequest.erase(0, m_afterRequest.find_first_not_of('\n'));
    }

    // True if there is room to write.
    bool listen(milliseconds wait, bool wantsToWrite) {
        std::array<pollfd, 2> watched{{{STDIN_FILENO, POLLIN, 0}, {wantsToWrite ? STDOUT_FILENO : -1, POLLOUT, 0}}};
        poll(watched.data(), watched.size(), static_cast<int>(wait.count()));
        if (watched[0].revents != 0) {
            std::array<char, 1 << 16> chunk;
            const ssize_t count = read(STDIN_FILENO, chunk.data(), chunk.size());
            if (hasFailed(count)) throw Cancelled();
            if (count > 0) take({chunk.data(), static_cast<std::size_t>(count)});
            m_heard = SteadyClock::now();
        }
        if (wasSignalled != 0 || SteadyClock::now() - m_heard > m_order.patience) throw Cancelled();
        return watched[1].revents != 0;
    }

    GuardOrder m_order;
    std::string m_request;
    std::string m_afterRequest;
    SteadyClock::time_point m_heard = SteadyClock::now();
    SteadyClock::time_point m_spoke = m_heard;
};

void report(const ChildResult& result, Client& client) {
    if (result.succeeded()) {
        client.write(signals::line(signals::reply,
                                   fmt::format("{} {}", result.output.size(), signals::fingerprint(result.output))));
        client.write(result.output);
        return client.write("\n");  // srun holds back a line until it ends
    }
    const std::string said = signals::lastWords(result.errors);
    client.write(
        signals::line(signals::failed, result.endText() + (said.empty() ? "" : fmt::format(" (it said: {})", said))));
}

void run(const GuardOrder& order, Client& client) {
    const std::string_view request = client.readRequest();
    RunningChild runner({.program = std::filesystem::read_symlink("/proc/self/exe"),
                         .arguments = {order.verb},
                         .input = request,
                         .limits = {.memoryBytes = runnerMemory, .outputBytes = signals::largestReply},
                         .kind = ChildKind::TidiesUp});
    const auto end = SteadyClock::now() + order.deadline;
    while (!runner.hasExited()) {
        if (SteadyClock::now() > end) return client.write(signals::line(signals::late));
        if (const auto passed = runner.passedLimit()) return report(runner.finish(*passed), client);
        if (!runner.isSending()) runner.closeInput();
        runner.exchange();
        client.keepInTouch({});
    }
    report(runner.finish(), client);
}

void runOrExplain(const GuardOrder& order, Client& client) {
    try {
        run(order, client);
    } catch (const std::runtime_error& error) {
        client.write(
            signals::line(signals::failed, fmt::format("did not start ({})", signals::lastWords(error.what()))));
    }
}

}  // namespace

std::vector<std::string> GuardOrder::arguments() const {
    return {std::string(flag), verb, std::to_string(requestBytes), std::to_string(deadline.count()),
            std::to_string(patience.count())};
}

std::optional<GuardOrder> GuardOrder::fromArguments(const std::vector<std::string>& arguments) {
    if (arguments.size() != 5 || arguments[0] != flag) return std::nullopt;
    const auto bytes = parseNumber<std::size_t>(arguments[2]);
    const auto seconds = parseNumber<int>(arguments[3]);
    const auto silence = parseNumber<int>(arguments[4]);
    if (!bytes || !seconds || !silence) return std::nullopt;
    return GuardOrder{arguments[1], *bytes, std::chrono::seconds(*seconds), milliseconds(*silence)};
}

int guardRunner(const GuardOrder& order) {
    for (const int signal : {SIGTERM, SIGHUP, SIGINT, SIGPIPE}) std::signal(signal, [](int) { wasSignalled = 1; });
    Client client(order);
    try {
        // The client hangs up first: a launcher may drop what it has not yet passed on when its command ends.
        while (true) {
            runOrExplain(client.order(), client);
            client.awaitNextOrder();
        }
    } catch (const Cancelled&) {
        return wasSignalled;
    }
}

}  // namespace ridgepoint::labs
