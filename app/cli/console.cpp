#include "app/cli/console.h"

#include "app/cli/interruption.h"
#include "base/text.h"

#include <fmt/core.h>

#include <array>
#include <istream>
#include <ostream>

namespace ridgepoint::cli {

std::string Console::paint(Tone tone, std::string_view text) const {
    constexpr std::array codes{1, 2, 32, 33, 31};
    return colour ? fmt::format("\x1B[{}m{}\x1B[0m", codes.at(static_cast<std::size_t>(tone)), text)
                  : std::string(text);
}

void Console::say(std::string_view text) const { (json ? errors : out) << text << std::flush; }

void Console::note(std::string_view line) const { errors << line << std::endl; }

std::function<void(const std::string&)> Console::notes() const {
    return [this](const std::string& line) { note(line); };
}

std::optional<std::string> Console::ask(std::string_view prompt) const {
    const Interruption interruption;
    say(prompt);
    std::string line;
    if (std::getline(in, line)) return std::string(trimmed(line));
    say("\n");
    return std::nullopt;
}

}  // namespace ridgepoint::cli
