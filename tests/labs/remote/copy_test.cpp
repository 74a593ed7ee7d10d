#include "base/files.h"
#include "base/text.h"
#include "labs/runner/client.h"
#include "labs/runner/remote/link_faults.h"
#include "tests/labs/remote/far_side.h"
#include "tests/support/catch.h"

using namespace ridgepoint;
using test::FarSide;
using test::mentions;
namespace fs = std::filesystem;

namespace {

std::ptrdiff_t copiesMade(const FarSide& far) {
    return std::ranges::count_if(far.progress, [](const std::string& news) { return news.starts_with("Copying"); });
}

bool isTheRunner(const fs::path& file) { return readFile(file, 1 << 30) == readFile(labs::runnerProgram(), 1 << 30); }

}  // namespace

TEST_CASE("The runner is copied once and each job leaves nothing else") {
    FarSide far;
    const std::string backend = far.reachedBy(GENERATE("ssh", "srun", "ssh srun"));
    CHECK(far.run(backend, "echo one") == "one\n");
    CHECK(far.run(backend, "echo two") == "two\n");
    CHECK(copiesMade(far) == 1);
    REQUIRE(far.filesIn("home").size() == 1);
    CHECK(isTheRunner(far.filesIn("home")[0]));
    CHECK(far.comesToRest());
    CHECK(fs::is_empty(far.path("tmp")));
}

TEST_CASE("A damaged copy is replaced and copies unused for a week are removed") {
    FarSide far;
    const std::string backend = far.reachedBy("srun");
    far.run(backend);
    const fs::path copy = far.filesIn("home").at(0);
    std::string bytes = readFile(copy, 1 << 30);
    bytes.back() ^= 1;
    if (GENERATE(false, true)) bytes.resize(bytes.size() / 2);
    writeFile(copy, bytes);
    permissions(copy, fs::perms::owner_all);
    const fs::path old = far.folder.write("home/.cache/ridgepoint/runners/ridgepoint-runner-old", "");
    const fs::path recent = far.folder.write("home/.cache/ridgepoint/runners/ridgepoint-runner-recent", "");
    last_write_time(old, last_write_time(old) - std::chrono::days(8));

    CHECK(far.run(backend) == "hello\n");
    CHECK(isTheRunner(copy));
    CHECK_FALSE(exists(old));
    CHECK(exists(recent));
}

TEST_CASE("A home that cannot hold the runner is passed over or named") {
    FarSide far;
    const std::string backend = far.reachedBy("srun");
    const auto [program, commands, reason] = GENERATE(table<std::string, std::string, std::string>({
        {"mkdir", R"(case $2 in "$HOME"*) exit 1 ;; esac)", "cannot be written"},
        {"chmod", R"(case $2 in "$HOME"*) exit 0 ;; esac)", "does not let programs run"},
        {"cat", R"(case $(readlink /proc/$$/fd/1) in "$HOME"*) exec >/dev/full ;; esac)", "is full"},
    }));
    far.addProgram(program, fmt::format("{}\nexec /bin/{} \"$@\"", commands, program));
    CHECK(far.run(backend) == "hello\n");
    REQUIRE(far.filesIn("tmp").size() == 1);
    CHECK(isTheRunner(far.filesIn("tmp")[0]));
    far.progress.clear();
    far.run(backend);
    CHECK(copiesMade(far) == 0);

    far.inSrun("export RIDGEPOINT_RUNNERS=$HOME/here");
    CHECK_THROWS_WITH(far.run(backend), mentions("home/here " + reason) && mentions("RIDGEPOINT_RUNNERS"));
    CHECK(far.filesIn("home").empty());
}

TEST_CASE("The name of the far side's folder is never an option or a command") {
    FarSide far;
    far.inSrun("export RIDGEPOINT_RUNNERS='-p $(touch ran) *'");
    CHECK(far.run(far.reachedBy("srun")) == "hello\n");
    CHECK(isTheRunner(far.filesIn("-p $(touch ran) *").at(0)));
    CHECK_FALSE(exists(far.path("ran")));
}

TEST_CASE("A copy that is cut short leaves no file") {
    FarSide far;
    far.onProgress = [&](const std::string& news) {
        if (news.starts_with("Copying")) far.stop.request_stop();
    };
    CHECK_THROWS_AS(far.run(far.reachedBy(GENERATE("ssh", "srun"))), Cancelled);
    CHECK(far.comesToRest());
    CHECK(far.filesIn("home").empty());
    CHECK(far.filesIn("tmp").empty());
}

TEST_CASE("Another processor is named before anything is copied") {
    FarSide far;
    far.addProgram("uname", "echo Linux ppc64le");
    CHECK_THROWS_WITH(far.run(far.reachedBy("srun")), mentions("srun's node is Linux ppc64le"));
    CHECK(copiesMade(far) == 0);
}

TEST_CASE("A C library that is too old is named with the one needed") {
    const auto fault =
        labs::signalledFault(labs::parseBackend("ssh://box"), "unusable",
                             "glibc 2.28;./r: /lib64/libc.so.6: version `GLIBC_2.34' not found (required "
                             "by ./r) ./r: /lib64/libm.so.6: version `GLIBC_2.29' not found");
    CHECK_THAT(fault.value().what(), mentions("it has glibc 2.28") && mentions("needs glibc 2.34"));
}

#ifndef __SANITIZE_ADDRESS__
TEST_CASE("The runner needs no library but those of glibc") {
    const ChildResult listed =
        runChild({.program = labs::runnerProgram(), .environment = {"LD_TRACE_LOADED_OBJECTS=1"}});
    CHECK_THAT(listed.output, mentions("libc.so"));
    for (const std::string& line : split(trimmed(listed.output), '\n'))
        CHECK_THAT(line, mentions("libc.so") || mentions("libm.so") || mentions("ld-linux") || mentions("vdso"));
}
#endif
