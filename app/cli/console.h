#pragma once

#include <functional>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

namespace ridgepoint::cli {

enum class Tone { Strong, Muted, Good, Warning, Bad };

// The terminal, for commands that talk as they go.
struct Console {
    std::istream& in;
    std::ostream& out;
    std::ostream& errors;
    bool colour = false;
    bool json = false;

    // Unchanged where there is no colour, so the words must carry the meaning too.
    [[nodiscard]] std::string paint(Tone tone, std::string_view text) const;
    // Under --json it goes to standard error, which leaves standard output to the one object.
    void say(std::string_view text) const;
    // A line on standard error, such as progress.
    void note(std::string_view line) const;
    // The same, to hand to long work for its progress.
    [[nodiscard]] std::function<void(const std::string&)> notes() const;
    // Empty at the end of the input, and after Ctrl+C.
    [[nodiscard]] std::optional<std::string> ask(std::string_view prompt) const;
};

}  // namespace ridgepoint::cli
