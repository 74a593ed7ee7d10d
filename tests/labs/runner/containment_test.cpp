#include "base/child_process.h"
#include "base/files.h"
#include "base/text.h"
#include "labs/runner/client.h"
#include "tests/support/catch.h"
#include "tests/support/comes_true.h"
#include "tests/support/files.h"
#include "tests/support/variable.h"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <future>

using namespace ridgepoint;
using namespace ridgepoint::labs;
using test::comesTrue;
using test::mentions;
namespace fs = std::filesystem;

namespace {

// A shell reads this as commands, and a compiler as options.
constexpr const char* awkwardName = "-o @a 'b' \"c\", $(touch d);\ne";

// A runner with a /tmp of its own, whose host tests are shell scripts.
struct Contained {
    Contained() { create_directory(tmp); }

    // Each of the calls runs `commands`, with its number as $1.
    [[nodiscard]] Report run(const std::string& commands, int calls = 1) const {
        const std::string script = "#!/bin/sh\n" + commands + "\n";
        const auto bytes = std::as_bytes(std::span(script));
        Job job{.program = {.language = Language::Cpp, .executable = {bytes.begin(), bytes.end()}}};
        for (int call = 0; call < calls; ++call) job.calls.push_back({.test = std::to_string(call)});
        return client.run(job);
    }

    // Commands that leave a file, and an orphan in a session of its own, which runs `commands`.
    [[nodiscard]] std::string escaping(const std::string& commands = "sleep 60") const {
        return fmt::format("touch litter\n"
                           "(setsid sh -c 'echo $$ >\"$0.part\"; mv \"$0.part\" \"$0\"; {1}' '{0}' &)\n"
                           "until [ -e '{0}' ]; do sleep 0.01; done\n",
                           orphanId.string(), commands);
    }

    [[nodiscard]] bool hasEscaped() const { return exists(orphanId); }
    [[nodiscard]] bool nothingIsLeft() const {
        return !exists(fs::path("/proc") / trimmed(readFile(orphanId))) && is_empty(tmp);
    }

    test::TemporaryFolder folder;
    fs::path orphanId = folder.path() / "orphan";
    fs::path tmp = folder.path() / awkwardName;
    test::Variable tmpVariable{"TMPDIR", tmp};
    std::stop_source stop;
    RunnerClient client{.stop = stop.get_token()};
};

std::string faultOf(const Report& report, std::size_t call = 0) {
    return report.calls.at(call).run.faults.at(0).message;
}

}  // namespace

TEST_CASE_METHOD(Contained, "No process and no file outlives a run however it ends") {
    SECTION("it passes") { CHECK(run(escaping() + "echo finished >report").calls.at(0).run.finished); }
    SECTION("it passes a limit") { CHECK_THAT(faultOf(run(escaping() + "yes")), mentions("too much output")); }
    SECTION("it kills its own group") { CHECK_THAT(faultOf(run(escaping() + "kill -KILL 0")), mentions("signal 9")); }
    SECTION("the runner dies") { CHECK_THROWS_WITH(run(escaping() + "kill -KILL $PPID"), mentions("signal 9")); }
    SECTION("it is cancelled with the runner stuck") {
        auto job = std::async(std::launch::async, [&] { return run("kill -STOP $PPID\n" + escaping() + "sleep 60"); });
        CHECK(comesTrue([&] { return hasEscaped(); }));
        stop.request_stop();
        CHECK_THROWS_AS(job.get(), Cancelled);
    }
    CHECK(nothingIsLeft());
}

TEST_CASE_METHOD(Contained, "No process and no file outlives a Ridgepoint that is interrupted or killed") {
    const int signal = GENERATE(SIGINT, SIGKILL);
    const pid_t ridgepoint = fork();
    if (ridgepoint == 0) {
        setpgid(0, 0);
        std::signal(SIGINT, SIG_DFL);
        [&]() noexcept { _exit(run(escaping() + "sleep 60").calls.empty() ? 0 : 1); }();
    }
    CHECK(comesTrue([&] { return hasEscaped(); }));
    CHECK_FALSE(nothingIsLeft());
    kill(-ridgepoint, signal);
    waitpid(ridgepoint, nullptr, 0);
    CHECK(comesTrue([&] { return nothingIsLeft(); }));
}

TEST_CASE_METHOD(Contained, "Nothing runs on while Ridgepoint is suspended and the run begins again afterwards") {
    const pid_t ridgepoint = fork();
    if (ridgepoint == 0) {
        const std::string commands =
            fmt::format("[ -e '{}' ] && exec echo again\n{}sleep 60", orphanId.string(), escaping());
        [&]() noexcept { _exit(run(commands).calls.at(0).run.output == "again\n" ? 0 : 1); }();
    }
    CHECK(comesTrue([&] { return hasEscaped(); }));
    kill(ridgepoint, SIGSTOP);
    CHECK(comesTrue([&] { return nothingIsLeft(); }));
    kill(ridgepoint, SIGCONT);
    int status = -1;
    waitpid(ridgepoint, &status, 0);
    CHECK(status == 0);
}

TEST_CASE_METHOD(Contained, "One test's processes and files are gone before the next starts") {
    const Report report = run(fmt::format("if [ $1 = 0 ]; then\n{}else ls; [ -e /proc/$(cat '{}') ] || echo gone; fi",
                                          escaping(), orphanId.string()),
                              2);
    CHECK(report.calls.at(1).run.output == "gone\n");
}

TEST_CASE_METHOD(Contained, "The memory of an orphan in its own session counts for the test that started it") {
    // tail holds a line until it ends.
    const Report report = run(escaping("{ head -c 700M /dev/zero; sleep 60; } | tail -n 1") + "sleep 60");
    CHECK_THAT(faultOf(report), mentions("out of memory"));
    CHECK(nothingIsLeft());
}

TEST_CASE_METHOD(Contained, "One large file and many small ones are both stopped") {
    const Report report = run("[ $1 = 0 ] && exec truncate -s 200M large\n"
                              "for name in 1 2 3 4 5 6 7 8 9 10; do truncate -s 20M $name; done; sleep 60",
                              2);
    CHECK_THAT(faultOf(report, 0), mentions("too much to files"));
    CHECK_THAT(faultOf(report, 1), mentions("too much to files"));
    CHECK(is_empty(tmp));
}

TEST_CASE_METHOD(Contained, "A test cannot dump core and has no terminal") {
    CHECK(run("ulimit -H -c; cut -d ' ' -f 7 /proc/$$/stat").calls.at(0).run.output == "0\n0\n");
}

TEST_CASE_METHOD(Contained, "A source that expands without end stops either compiler at its limit") {
    std::string macros = "#define M0 int, int\n";
    for (int level = 1; level <= 40; ++level) macros += fmt::format("#define M{0} M{1}, M{1}\n", level, level - 1);
    macros += "void f(M40);\n";
    const std::string zeros = "#include \"/dev/zero\"\n";
    const auto [language, text, words] = GENERATE_COPY(table<Language, std::string, std::string>({
        {Language::Cuda, macros, "ran out of memory"},
        {Language::Cpp, macros, "ran out of memory"},
        {Language::Cuda, zeros, "not a regular file"},
        {Language::Cpp, zeros, "ran out of memory"},
    }));
    folder.write("tests.cpp", "#include \"answer.cpp\"\n");
    client.compilerMemory = 400 << 20;
    const CompiledProgram program =
        client.compile({.language = language, .text = text, .includeFolder = folder.path()});
    CHECK_FALSE(program.compiled());
    CHECK_THAT(program.diagnostics.at(0).message, mentions(words));
    CHECK(is_empty(tmp));
}

TEST_CASE_METHOD(Contained, "A folder's name is only a name to either compiler") {
    const fs::path own = fs::path("own") / awkwardName;
    folder.write((own / "answer.h").string(), "constexpr int answer = 42;\n");
    folder.write((own / "tests.cpp").string(), "#include \"answer.cpp\"\n");
    const auto [language, code] = GENERATE(table<Language, std::string>(
        {{Language::Cuda, "__global__ void k(int* out) { *out = answer; }"}, {Language::Cpp, "int main() {}"}}));
    const CompiledProgram program = client.compile(
        {.language = language, .text = "#include \"answer.h\"\n" + code, .includeFolder = folder.path() / own});
    CHECK(program.compiled());
}

TEST_CASE_METHOD(Contained, "A kernel's name is never an option of the compiler") {
    const std::string name = GENERATE("--version", "@options", "$(touch d)");
    CHECK_THROWS_WITH(client.compile({.text = "__global__ void k() {}", .kernel = name}), mentions("No one kernel"));
}

TEST_CASE_METHOD(Contained, "Only what runs natively needs a folder to write to") {
    remove(tmp);
    CHECK(client.compile({.text = "__global__ void k() {}"}).compiled());
    CHECK_THROWS_WITH(run("true"), mentions("Set TMPDIR"));
}

TEST_CASE_METHOD(Contained, "With no compiler or no Python a lab says what to install") {
    const test::Variable path("PATH", folder.path());
    const test::Variable cache("XDG_CACHE_HOME", folder.path());
    const auto [language, advice] = GENERATE(table<Language, std::string>(
        {{Language::Cpp, "apt install g++"}, {Language::Triton, "apt install python3 python3-venv"}}));
    try {
        static_cast<void>(client.compile({.language = language}));
        FAIL("Nothing was thrown.");
    } catch (const Error& error) {
        CHECK(error.kind() == ErrorKind::Missing);
        CHECK_THAT(error.what(), mentions(advice));
    }
}
