#include "base/child_process.h"

#include "base/folders.h"
#include "base/running_child.h"
#include "base/text.h"

#include <fmt/core.h>
#include <unistd.h>

#include <cstring>

namespace ridgepoint {
namespace {

using SteadyClock = std::chrono::steady_clock;
using End = ChildResult::End;

// Returns how long that took. `answer` holds the bytes while they are sent.
SteadyClock::duration answerLine(const ChildCommand& command, RunningChild& child, std::string& answer) {
    const std::size_t end = command.answer && !child.isSending() ? child.output().find('\n') : std::string::npos;
    if (end == std::string::npos) return {};
    const auto asked = SteadyClock::now();
    answer = command.answer(std::string_view(child.output()).substr(0, end));
    child.send(answer);
    child.output().erase(0, end + 1);
    return SteadyClock::now() - asked;
}

}  // namespace

std::string ChildResult::endText() const {
    switch (end) {
    case End::Exited: return fmt::format("exited with status {}", code);
    case End::Signalled: return fmt::format("was ended by signal {} ({})", code, strsignal(code));
    case End::OutOfTime: return "ran out of time";
    case End::OutOfMemory: return "ran out of memory";
    case End::TooMuchOutput: return "wrote too much output";
    case End::TooMuchInFiles: break;
    }
    return "wrote too much to files";
}

ChildResult runChild(const ChildCommand& command, const std::stop_token& stop) {
    if (stop.stop_requested()) throw Cancelled();
    std::string answer;
    RunningChild child(command);
    auto started = SteadyClock::now();
    while (!child.hasExited()) {
        if (stop.stop_requested()) throw Cancelled();
        if (!child.isSending() && !command.answer) child.closeInput();
        child.exchange();
        started += answerLine(command, child, answer);
        if (const auto end = child.passedLimit()) return child.finish(*end);
        // This process may have been suspended, and the child may have ended long ago.
        if (SteadyClock::now() - started > command.limits.time && !child.hasExited())
            return child.finish(End::OutOfTime);
    }
    return child.finish();
}

std::optional<std::filesystem::path> findOnPath(std::string_view program) {
    for (const std::string& folder : split(environmentValue("PATH").value_or(""), ':')) {
        const std::filesystem::path file = std::filesystem::path(folder) / program;
        std::error_code ignored;
        if (!folder.empty() && is_regular_file(file, ignored) && access(file.c_str(), X_OK) == 0) return absolute(file);
    }
    return std::nullopt;
}

}  // namespace ridgepoint
