#include "base/child_process.h"
#include "base/files.h"
#include "base/text.h"
#include "tests/support/catch.h"
#include "tests/support/comes_true.h"
#include "tests/support/files.h"

#include <fmt/core.h>

#include <fstream>
#include <thread>

using namespace ridgepoint;
using End = ChildResult::End;

namespace {

ChildCommand script(const std::string& text, ChildLimits limits = {}) {
    return {.program = "/bin/sh", .arguments = {"-c", text}, .limits = limits};
}

// A killed process takes a moment to die, and stays a zombie until whoever adopted it waits for it.
bool comesToAnEnd(std::string_view processId) {
    return test::comesTrue([&] {
        std::string status;
        std::getline(std::ifstream(fmt::format("/proc/{}/stat", trimmed(processId))), status);
        return status.empty() || status.find(") Z") != std::string::npos;
    });
}

}  // namespace

TEST_CASE("A child gets its arguments as they are and its input however long") {
    CHECK(runChild({.program = findOnPath("printf").value(), .arguments = {"%s", "$HOME; *"}}).output == "$HOME; *");
    const std::string input(5 << 20, 'x');
    CHECK(runChild({.program = findOnPath("cat").value(), .input = input}).output.size() == input.size());
    CHECK(runChild({.program = findOnPath("true").value(), .input = input}).succeeded());
}

TEST_CASE("A child's status and errors and environment are its own") {
    ChildCommand command = script("echo $HOME >&2; exit 3");
    command.environment = {"HOME=elsewhere"};
    const ChildResult result = runChild(command);
    CHECK(result.errors == "elsewhere\n");
    CHECK(result.endText() == "exited with status 3");
    CHECK(runChild(script("kill -SEGV $$")).end == End::Signalled);
    CHECK_THROWS_WITH(runChild({.program = "/absent/program"}), test::mentions("Cannot start /absent/program"));
}

TEST_CASE("A child is stopped at each of its limits") {
    CHECK(runChild(script("sleep 600", {.time = std::chrono::milliseconds(30)})).end == End::OutOfTime);
    CHECK(runChild(script("yes", {.outputBytes = 1000})).end == End::TooMuchOutput);
    CHECK(runChild(script("x=$(yes | head -c 30000000); sleep 600", {.memoryBytes = 20 << 20})).end ==
          End::OutOfMemory);
}

TEST_CASE("The memory of a child's children is added up") {
    // Each tail holds its line of 15 MB, which has not ended.
    const std::string holder = "{ head -c 15M /dev/zero; sleep 600; } | tail -n 1 & ";
    CHECK(runChild(script(holder + holder + holder + "wait", {.memoryBytes = 40 << 20})).end == End::OutOfMemory);
}

TEST_CASE("A child starts in its folder and keeps its temporary files there") {
    const test::TemporaryFolder folder;
    ChildCommand command = script("touch here; mktemp");
    command.folder = folder.path();
    CHECK(std::filesystem::path(runChild(command).output).parent_path() == folder.path());
    CHECK(exists(folder.path() / "here"));
}

TEST_CASE("A child that tidies up is asked to end before it is killed") {
    const test::TemporaryFolder folder;
    ChildCommand command = script("trap 'touch tidied; exit' TERM; yes", {.outputBytes = 1000});
    command.folder = folder.path();
    command.kind = GENERATE(ChildKind::Plain, ChildKind::TidiesUp);
    CHECK(runChild(command).end == End::TooMuchOutput);
    CHECK(exists(folder.path() / "tidied") == (command.kind == ChildKind::TidiesUp));
}

TEST_CASE("What a child started does not outlive it") {
    const ChildResult result = runChild(script("sleep 600 & echo $!"));
    CHECK(result.succeeded());
    CHECK(comesToAnEnd(result.output));
}

TEST_CASE("Cancelling ends the child and all that it started") {
    const test::TemporaryFolder folder;
    const std::filesystem::path file = folder.path() / "id";
    std::stop_source stop;
    const std::jthread canceller([&](const std::stop_token& testEnded) {
        while (!exists(file) && !testEnded.stop_requested()) std::this_thread::yield();
        stop.request_stop();
    });
    ChildCommand command = script(R"(setsid sleep 600 & echo $! > "$0.part"; mv "$0.part" "$0"; wait)");
    command.arguments.push_back(file.string());
    CHECK_THROWS_AS(runChild(command, stop.get_token()), Cancelled);
    CHECK(comesToAnEnd(readFile(file)));
}
