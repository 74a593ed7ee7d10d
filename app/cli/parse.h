#pragma once

#include "app/cli/command.h"

namespace ridgepoint::cli {

constexpr const char* about = "Gets you ready for a GPU-kernel, inference or AI-infrastructure interview.\n"
                              "With no command it opens the window. With --json any command prints one JSON object.";

// "lab" for "lab run"; empty for a command of one word.
[[nodiscard]] std::string groupOf(const std::string& name);

struct Parsed {
    const Command* command = nullptr;  // null where help or the version was asked for
    Arguments arguments{};
    Reply helpOrVersion{};
};

// `words` are without the program's name. Throws a bad-input error.
[[nodiscard]] Parsed parse(const Commands& commands, const std::vector<std::string>& words);

}  // namespace ridgepoint::cli
