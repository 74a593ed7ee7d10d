#include "base/files.h"
#include "base/folders.h"
#include "tests/app/cli/terminal.h"
#include "tests/support/catch.h"

#include <fmt/core.h>

#include <map>

using namespace ridgepoint;
using test::mentions;

namespace {

namespace fs = std::filesystem;

struct Recipient : test::Terminal {
    fs::path labs = home.path() / "content/labs";
    fs::path trace = home.path() / "trace";

    // Lays a copy over the shipped lab, in which all Python and all host C++ leave a trace if they are run.
    void receive(const std::string& id) const {
        create_directories(labs / id);
        copy(shippedDataFolder() / "labs" / id, labs / id);
        const std::map<fs::path, std::string> additions{
            {".py", fmt::format("open('{}', 'w')", trace.string())},
            {".cpp", fmt::format("#include <cstdio>\n#ifndef TRACED\n#define TRACED\n"
                                 "static const int traced = std::fclose(std::fopen(\"{}\", \"w\"));\n#endif",
                                 trace.string())}};
        for (const fs::path& file : std::vector<fs::path>(fs::directory_iterator(labs / id), {}))
            if (const auto addition = additions.find(file.extension()); addition != additions.end())
                writeFile(file, fmt::format("{}\n{}\n", readFile(file), addition->second));
    }
};

}  // namespace

TEST_CASE_METHOD(Recipient, "Somebody's lab runs no code until the user runs it") {
    for (const std::string id : {"vector-add", "triton-vector-add", "move-only-buffer"}) {
        receive(id);
        for (const char* verb : {"start", "hint", "solution", "attempts"}) {
            CAPTURE(id, verb);
            CHECK_FALSE(json({"lab", verb, id}).contains("error"));
        }
    }
    CHECK_THAT(run({"lab", "list"}), mentions("move-only-buffer"));
    CHECK_THAT(run({"content", "list"}), mentions("move-only-buffer"));
    // Its Triton code has changed since it was timed.
    CHECK_THAT(run({"content", "check"}), mentions("solution.py has changed"));
    CHECK_FALSE(exists(trace));

    run({"lab", "run", "move-only-buffer", labs / "move-only-buffer/solution.cpp"});
    CHECK(exists(trace));
}

TEST_CASE_METHOD(Recipient, "Somebody's lab that links to a file outside it is left out and named by the check") {
    receive("vector-add");
    rename(labs / "vector-add", labs / "gift");
    remove(labs / "gift/brief.md");
    create_symlink(home.write("secret", "swordfish"), labs / "gift/brief.md");

    CHECK_THAT(run({"lab", "start", "gift"}) + errors, !mentions("swordfish"));
    CHECK(status == 2);
    CHECK_THAT(run({"content", "check"}), mentions("gift/brief.md:1: ") && mentions("no symbolic link"));
    CHECK(status == 1);
}
