#include "labs/compile/host/host_diagnostics.h"

#include "base/text.h"
#include "labs/compile/host/host_compiler.h"

#include <fmt/core.h>

#include <algorithm>

namespace ridgepoint::labs {
namespace {

constexpr std::size_t mostDiagnostics = 20;
constexpr std::size_t longestMessage = 600;
constexpr auto absent = std::string_view::npos;

// From "./answer.cpp:7:5: …" or "In file included from ./answer.cpp:2,". Line 0 for any other file.
Diagnostic placeIn(std::string_view line) {
    const std::size_t at = line.find(fmt::format("{}:", hostSourceName));
    if (at == absent) return {};
    std::vector<std::string> parts = split(replaced(std::string(line.substr(at)), ",", ":"), ':');
    parts.resize(3);
    return {.line = parseNumber<int>(parts[1]).value_or(0), .column = parseNumber<int>(parts[2]).value_or(0)};
}

std::optional<Diagnostic> opening(std::string_view line) {
    if (line.starts_with(' ') || line.starts_with("collect2") || line.starts_with("clang")) return std::nullopt;
    for (const std::string_view label : {": error: ", ": fatal error: ", ": warning: ", ": undefined reference"}) {
        const std::size_t at = line.find(label);
        if (at == absent) continue;
        const std::string_view place = line.substr(0, at);
        Diagnostic diagnostic = placeIn(place);
        diagnostic.isError = label != ": warning: ";
        diagnostic.message = line.substr(at + (label.ends_with(' ') ? label.size() : 2), longestMessage);
        if (place.find("/tests.cpp:") != absent) diagnostic.message.insert(0, "in the lab's tests: ");
        return diagnostic;
    }
    return std::nullopt;
}

}  // namespace

std::vector<Diagnostic> hostDiagnosticsIn(std::string_view log) {
    std::vector<Diagnostic> all;
    int ledFrom = 0;  // g++ says what led to an error before it, and adds notes after it
    for (const std::string& line : split(log, '\n')) {
        if (auto next = opening(line)) {
            if (next->line == 0 && next->isError) next->line = ledFrom;
            if (next->line > 0 || next->isError) all.push_back(std::move(*next));
            ledFrom = 0;
        } else if (const int number = placeIn(line).line; number > 0) {
            if (line.find(": note: ") == absent)
                ledFrom = number;
            else if (!all.empty() && all.back().line == 0)
                all.back().line = number;
        }
    }
    std::ranges::stable_partition(all, &Diagnostic::isError);
    all.resize(std::min(all.size(), mostDiagnostics));
    return all;
}

}  // namespace ridgepoint::labs
