#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

// `ridgepoint-runner --guard ...` stands between the link and the runner proper. It never touches the driver, so it
// can end a runner that is stuck there.
namespace ridgepoint::labs {

struct GuardOrder {
    std::string verb;
    std::size_t requestBytes = 0;
    std::chrono::seconds deadline{};
    std::chrono::milliseconds patience{};  // how long either side may be silent

    [[nodiscard]] std::vector<std::string> arguments() const;
    [[nodiscard]] static std::optional<GuardOrder> fromArguments(const std::vector<std::string>& arguments);
    [[nodiscard]] std::chrono::milliseconds heartbeat() const { return patience / 10; }
};

// Reads the request, starts this program again with the verb, and writes its reply. When that is done, the deadline
// passes, or the client goes or falls silent, that runner is ended with all that it started.
// A line with the arguments of another order starts that afresh. Returns the exit status.
[[nodiscard]] int guardRunner(const GuardOrder& order);

}  // namespace ridgepoint::labs
