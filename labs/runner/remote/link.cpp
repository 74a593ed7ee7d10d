#include "labs/runner/remote/link.h"

#include "base/files.h"
#include "base/running_child.h"
#include "base/text.h"
#include "labs/runner/client.h"
#include "labs/runner/remote/carrier.h"
#include "labs/runner/remote/link_faults.h"
#include "labs/runner/remote/scripts.h"
#include "labs/runner/remote/signals.h"

#include <utility>

namespace ridgepoint::labs {
namespace {

using SteadyClock = std::chrono::steady_clock;
using Progress = std::function<void(const std::string&)>;

constexpr std::size_t mostChatter = 1 << 20;
constexpr std::chrono::minutes longestCopy{10};
constexpr std::chrono::seconds timeToLeave{3};

thread_local std::unique_ptr<Link>* keptLink = nullptr;

}  // namespace

// The talk with the far side, through one ssh, launcher or local guard.
class Link {
public:
    Link(const Backend& backend, const GuardOrder& first)
        : m_backend(backend), m_runner(isLocal(backend) ? "" : readFile(runnerProgram(), signals::largestRunner)),
          m_runnerScript(runnerScript(m_runner, first.arguments())), m_carrier(carrierCommand(backend, first)) {}

    // The guard leaves when its input ends, and then a launcher's job counts as done and not as cancelled.
    ~Link() {
        if (m_stage == Stage::Running) m_carrier.awaitExit(timeToLeave);
    }

    Link(const Link&) = delete;
    Link& operator=(const Link&) = delete;

    [[nodiscard]] bool leadsTo(const Backend& backend) const { return backend.text == m_backend.text; }

    // After it has thrown, the link is of no more use.
    std::string ask(const GuardOrder& order, std::string_view request, const Progress& progress,
                    const std::stop_token& stop, std::chrono::seconds loginLimit) {
        m_order = order;
        m_request = request;
        m_progress = progress;
        m_replyBytes.reset();
        begin();
        while (!hasReply()) {
            if (stop.stop_requested()) throw Cancelled();
            const bool hadExited = m_carrier.hasExited();
            const bool gotBytes = m_carrier.exchange();
            if (hadExited && !gotBytes) throw endFault();
            readSignals();
            readErrors();
            keepTime(loginLimit);
        }
        std::string reply = std::exchange(m_carrier.output(), {});
        reply.resize(m_replyBytes.value_or(0));
        if (signals::fingerprint(reply) != m_replyFingerprint) throw garbledLink(m_backend);
        return reply;
    }

private:
    enum class Stage { LoggingIn, Queued, Copying, Running };

    void enter(Stage stage, const std::string& news) {
        // Over ssh, a launcher's complaint may overtake the signal that it was started.
        if (stage != Stage::Queued) m_said.clear();
        m_stage = stage;
        m_heard = SteadyClock::now();
        if (m_progress) m_progress(news);
    }

    void begin() {
        if (std::exchange(m_hasAsked, false)) {
            m_nextOrder = joined(m_order.arguments(), " ") + "\n";
            m_carrier.send(m_nextOrder);
            return enterRun();
        }
        if (isLocal(m_backend)) return enterRun();
        if (m_backend.host.empty()) return enterQueue();
        enter(Stage::LoggingIn, fmt::format("Connecting to {}.", m_backend.host));
        if (m_backend.launcher.empty()) return m_carrier.send(m_runnerScript);
        m_launcherScript = launcherScript(m_backend.launcher);
        m_carrier.send(m_launcherScript);
    }

    void enterRun() {
        const char* doing = m_order.verb == "probe" ? "Looking for a GPU" : "Running";
        enter(Stage::Running, fmt::format("{} on {}.", doing, m_backend.place()));
    }

    void enterQueue() {
        enter(Stage::Queued, fmt::format("Waiting for {}.", launcherName()));
        m_carrier.send(m_runnerScript);
    }

    [[nodiscard]] std::string launcherName() const {
        return std::filesystem::path(m_backend.launcher.front()).filename();
    }
    [[nodiscard]] bool hasReply() { return m_replyBytes && m_carrier.output().size() >= *m_replyBytes; }

    static std::optional<std::string> takeLine(std::string& text) {
        const std::size_t end = text.find('\n');
        if (end == std::string::npos) return std::nullopt;
        std::string line = text.substr(0, end);
        text.erase(0, end + 1);
        return line;
    }

    void noteChatter(std::string_view line) {
        if (!trimmed(line).empty()) m_said.append(line).push_back('\n');
        if (m_said.size() > mostChatter) throw garbledLink(m_backend);
    }

    void readErrors() {
        while (const auto line = takeLine(m_carrier.errors())) {
            noteChatter(*line);
            // Such as "srun: job 41 queued and waiting for resources".
            if (m_stage == Stage::Queued && m_progress && line->starts_with(launcherName() + ":"))
                m_progress(signals::lastWords(*line));
        }
    }

    void readSignals() {
        std::string& output = m_carrier.output();
        while (const auto line = m_replyBytes ? std::nullopt : takeLine(output)) {
            if (line->starts_with(signals::mark))
                obey(trimmed(std::string_view(*line).substr(signals::mark.size())));
            else if (line->find(signals::mark) != std::string::npos)
                throw garbledLink(m_backend);  // as by srun --label
            else
                noteChatter(*line);
        }
        if (!m_replyBytes && output.size() > mostChatter) throw garbledLink(m_backend);
        if (output.size() > std::exchange(m_replyBytesSeen, output.size())) m_heard = SteadyClock::now();
    }

    void obey(std::string_view signal) {
        const std::string_view word = signal.substr(0, signal.find(' '));
        const std::string_view detail = trimmed(signal.substr(word.size()));
        m_heard = SteadyClock::now();
        if (auto fault = signalledFault(m_backend, word, detail)) throw Error(*fault);
        if (word == signals::late)
            throw missing("The runner on {} had no result after {} s, and was stopped with all that it started. That "
                          "is no verdict on your code. Check that every loop ends and that the GPU is not stuck.",
                          m_backend.place(), m_order.deadline.count());
        if (word == signals::launching && !m_backend.launcher.empty()) enterQueue();
        if (word == signals::sendRunner) sendRunner();
        if (word == signals::ready) sendRequest();
        if (word == signals::reply) expectReply(split(detail, ' '));
    }

    void sendRunner() {
        enter(Stage::Copying, fmt::format("Copying the runner to {}.", m_backend.place()));
        m_carrier.send(m_runner);
    }

    void sendRequest() {
        if (std::exchange(m_hasAsked, true)) throw garbledLink(m_backend);
        if (m_stage != Stage::Running) enterRun();
        m_carrier.send(m_request);
    }

    void expectReply(const std::vector<std::string>& detail) {
        m_replyBytes = detail.size() == 2 ? parseNumber<std::size_t>(detail[0]) : std::nullopt;
        if (!m_replyBytes || *m_replyBytes > signals::largestReply) throw garbledLink(m_backend);
        m_replyFingerprint = detail[1];
    }

    void keepTime(std::chrono::seconds loginLimit) {
        const auto now = SteadyClock::now();
        if (m_stage == Stage::LoggingIn && now - m_heard > loginLimit) throw unansweredLogin(m_backend, loginLimit);
        if ((m_stage == Stage::Copying && now - m_heard > longestCopy) ||
            (m_stage == Stage::Running && now - m_heard > m_order.patience))
            throw lostConnection(m_backend, {});
        if (!m_hasAsked || m_carrier.isSending() || now - m_spoke < m_order.heartbeat()) return;
        m_carrier.send("\n");
        m_spoke = now;
    }

    Error endFault() {
        const ChildResult result = m_carrier.finish();
        const std::string said = m_said + (m_replyBytes ? "" : result.output) + result.errors;
        if (m_stage == Stage::LoggingIn) return loginFault(m_backend, result, said);
        if (m_stage == Stage::Queued) return launchFault(m_backend, result, said);
        if (!isLocal(m_backend)) return lostConnection(m_backend, said);
        return missing("The runner {} and gave no result. That is no verdict on your code. Run it again; if it happens "
                       "again, install Ridgepoint afresh.",
                       result.endText());
    }

    Backend m_backend;
    GuardOrder m_order;
    std::string_view m_request;
    Progress m_progress;
    std::string m_runner;
    std::string m_runnerScript;
    std::string m_launcherScript;
    std::string m_nextOrder;
    RunningChild m_carrier;

    Stage m_stage = Stage::LoggingIn;
    bool m_hasAsked = false;
    std::string m_said;  // besides the signals
    std::optional<std::size_t> m_replyBytes;
    std::size_t m_replyBytesSeen = 0;
    std::string m_replyFingerprint;
    SteadyClock::time_point m_heard;
    SteadyClock::time_point m_spoke;
};

KeptLink::KeptLink() : m_outer(std::exchange(keptLink, &m_link)) {}

KeptLink::~KeptLink() { keptLink = m_outer; }

std::string askRunner(const Backend& backend, std::string_view verb, std::string_view request,
                      std::chrono::seconds deadline, const std::stop_token& stop, const Progress& progress,
                      const LinkLimits& limits) {
    if (stop.stop_requested()) throw Cancelled();
    const GuardOrder order{std::string(verb), request.size(), deadline, limits.silence};
    std::unique_ptr<Link> link = keptLink != nullptr ? std::move(*keptLink) : nullptr;
    if (!link || !link->leadsTo(backend)) link = std::make_unique<Link>(backend, order);
    std::string reply = link->ask(order, request, progress, stop, limits.login);
    if (keptLink != nullptr) *keptLink = std::move(link);
    return reply;
}

}  // namespace ridgepoint::labs
