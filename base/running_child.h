#pragma once

#include "base/child_process.h"

#include <sys/types.h>

#include <deque>

namespace ridgepoint {

// A child process for the caller to talk to; runChild is the short way. It is ended with this object.
class RunningChild {
public:
    // The caller keeps the time, and asks after the other limits. Throws a "missing" error if the program cannot start.
    explicit RunningChild(const ChildCommand& command);
    ~RunningChild() { reap(); }
    RunningChild(const RunningChild&) = delete;
    RunningChild& operator=(const RunningChild&) = delete;

    // The bytes must last until they are sent.
    void send(std::string_view bytes);
    [[nodiscard]] bool isSending() const { return !m_unsent.empty(); }
    void closeInput();
    // Waits a few milliseconds at most, then moves what bytes it can. True if any came.
    bool exchange();
    // What has come so far. The caller may take from them.
    [[nodiscard]] std::string& output() { return m_result.output; }
    [[nodiscard]] std::string& errors() { return m_result.errors; }

    [[nodiscard]] bool hasExited() const;
    // Cheap enough to ask after each exchange.
    [[nodiscard]] std::optional<ChildResult::End> passedLimit();
    // Closes its input, and reads its output until it has exited or the time is up.
    void awaitExit(std::chrono::seconds patience);
    // Ends what is left of it, and reads the rest of the output.
    [[nodiscard]] ChildResult finish(ChildResult::End end = ChildResult::End::Exited);

private:
    class Descriptor {
    public:
        Descriptor() = default;
        ~Descriptor() { reset(); }
        Descriptor(const Descriptor&) = delete;
        Descriptor& operator=(const Descriptor&) = delete;

        [[nodiscard]] int get() const { return m_number; }
        [[nodiscard]] bool isOpen() const { return m_number >= 0; }
        void reset(int number = -1);

    private:
        int m_number = -1;
    };

    struct Channel {
        explicit Channel(bool isInput);
        Descriptor ours;
        Descriptor theirs;
    };

    // In the forked child, before it becomes the program. False, with errno set, if that cannot be done.
    [[nodiscard]] bool setUp() const;
    [[nodiscard]] bool isPastMemoryLimit() const;
    void transmit();
    bool receive();
    static bool receive(Descriptor& from, std::string& into, std::size_t most);
    int reap();

    ChildKind m_kind;
    ChildLimits m_limits;
    std::filesystem::path m_folder;
    std::chrono::steady_clock::time_point m_measured = std::chrono::steady_clock::now();
    std::deque<std::string_view> m_unsent;
    Channel m_input{true};
    Channel m_output{false};
    Channel m_errors{false};
    pid_t m_id = -1;
    ChildResult m_result;
};

}  // namespace ridgepoint
