#pragma once

#include <chrono>
#include <cstddef>
#include <exception>
#include <filesystem>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

namespace ridgepoint {

// Long work throws this once its stop token is set.
struct Cancelled : std::exception {
    [[nodiscard]] const char* what() const noexcept override { return "Cancelled."; }
};

// Each is for the child together with all that it starts.
struct ChildLimits {
    std::chrono::milliseconds time = std::chrono::minutes(1);
    std::size_t memoryBytes = 0;  // resident; 0 for no limit
    std::size_t outputBytes = 16 << 20;  // on standard output; of standard error the first 64 KiB are kept
    std::size_t fileBytes = 0;  // in any one file, and in all of the command's folder; 0 for no limit
};

// How what the child starts is kept track of, and ended.
enum class ChildKind {
    // Killed with its group and its descendants. Only one that has left both escapes: too loose for a user's code.
    Plain,
    // This process has no other child, so it adopts orphans, and all that descends from it is the child's.
    Only,
    // It ends what it has started, as the runner, ssh and srun do. So it gets SIGTERM and a few seconds before it is
    // killed, and SIGTERM if this process dies. It has no terminal to prompt on.
    TidiesUp,
};

struct ChildCommand {
    std::filesystem::path program;
    std::vector<std::string> arguments{};
    std::string_view input{};
    std::vector<std::string> environment{};  // "NAME=value", over this process's own
    ChildLimits limits{};
    // For a child that asks, then waits: turns each line of its output into more input. Its time is not the child's.
    std::function<std::string(std::string_view line)> answer{};
    std::filesystem::path folder{};  // if given, where it starts, and its TMPDIR
    ChildKind kind = ChildKind::Plain;
};

struct ChildResult {
    enum class End { Exited, Signalled, OutOfTime, OutOfMemory, TooMuchOutput, TooMuchInFiles };

    End end = End::Exited;
    int code = 0;  // the exit status, or the signal
    std::string output;
    std::string errors;

    [[nodiscard]] bool succeeded() const { return end == End::Exited && code == 0; }
    // "exited with status 1", "was ended by signal 11 (Segmentation fault)".
    [[nodiscard]] std::string endText() const;
};

// Runs a program, with no shell and no core dump. However this returns, it is gone with what it started;
// if this process dies, so does the child. Throws a "missing" error if it cannot start, and Cancelled.
[[nodiscard]] ChildResult runChild(const ChildCommand& command, const std::stop_token& stop = {});

// Always a whole path.
[[nodiscard]] std::optional<std::filesystem::path> findOnPath(std::string_view program);

}  // namespace ridgepoint
