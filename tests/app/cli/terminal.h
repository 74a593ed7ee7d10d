#pragma once

#include "app/cli/run.h"
#include "tests/support/user.h"

#include <nlohmann/json.hpp>

#include <sstream>

namespace ridgepoint::test {

// A user at the command line. Every command starts afresh, as a new process would.
struct Terminal : User {
    int status = 0;
    std::string errors;

    void runOn(const std::vector<std::string>& words, std::istream& in, std::ostream& out) {
        std::ostringstream errorStream;
        status = cli::runCommandLine(words, [this] { return setup(); }, {in, out, errorStream});
        errors = errorStream.str();
    }

    std::string run(const std::vector<std::string>& words, const std::string& typed = "") {
        std::istringstream in(typed);
        std::ostringstream out;
        runOn(words, in, out);
        return out.str();
    }

    nlohmann::json json(std::vector<std::string> words) {
        words.emplace_back("--json");
        return nlohmann::json::parse(run(words));
    }
};

}  // namespace ridgepoint::test
