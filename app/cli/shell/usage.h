#pragma once

#include "app/cli/command.h"

namespace ridgepoint::cli {

[[nodiscard]] inline bool isOption(const Parameter& parameter) { return parameter.name.starts_with('-'); }

// The options that the parser adds, and that the command table therefore lacks.
[[nodiscard]] inline std::vector<Parameter> commonOptions() {
    return {{"--help", "show the command's parameters", Parameter::Use::Flag},
            {"--json", "print one JSON object", Parameter::Use::Flag}};
}

[[nodiscard]] inline Parameter versionOption() { return {"--version", "show the version", Parameter::Use::Flag}; }

}  // namespace ridgepoint::cli
