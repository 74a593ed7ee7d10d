#pragma once

#include "app/cli/command.h"

namespace ridgepoint::cli {

struct Candidate {
    std::string word;
    std::string help{};
};

// What the last of `words` may become. They are a command line up to the cursor, without the program's name.
// None means that it is free text or a file. It reads the content, and never the store.
[[nodiscard]] std::vector<Candidate> completions(const Commands& commands, std::vector<std::string> words,
                                                 Study& study);

}  // namespace ridgepoint::cli
