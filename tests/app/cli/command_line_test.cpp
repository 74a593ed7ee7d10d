#include "app/cli/command_groups.h"
#include "base/child_process.h"
#include "base/text.h"
#include "tests/app/cli/terminal.h"
#include "tests/support/catch.h"

#include <csignal>

using namespace ridgepoint;
using test::mentions;
using test::Terminal;

TEST_CASE_METHOD(Terminal, "Every command's help names all its parameters and touches no file") {
    for (const cli::Command& command : cli::allCommands()) {
        CAPTURE(command.name);
        const std::string help = run(wordsOf(command.name + " --help"));
        CHECK(status == 0);
        CHECK_THAT(help, mentions("ridgepoint " + command.name) && mentions(command.help));
        for (const cli::Parameter& parameter : command.parameters) CHECK_THAT(help, mentions(parameter.name));
    }
    CHECK(is_empty(home.path()));
}

TEST_CASE_METHOD(Terminal, "Help can be asked for as a command and the version comes in either form") {
    CHECK(run({"help"}) == run({"--help"}));
    CHECK_THAT(run({"help", "lab", "run"}), mentions("--watch"));
    const std::string version = json({"--version"}).at("version");
    CHECK_THAT(version, Catch::Matchers::Matches(R"(\d+\.\d+\.\d+)"));
    CHECK(run({"--version"}) == "ridgepoint " + version + "\n");
}

TEST_CASE_METHOD(Terminal, "Doctor says whether there is a backup that can be restored") {
    CHECK_THAT(run({"doctor", "backups"}), mentions("None yet"));
    CHECK(status == 3);
    run({"drill", "answer", "ridge-point@1", "1"});
    CHECK_THAT(run({"doctor", "backups"}), mentions("1 backup in") && mentions("1 review"));
    CHECK(status == 0);
    for (const auto& backup : std::filesystem::directory_iterator(home.path() / "backups")) resize_file(backup, 5000);
    CHECK_THAT(run({"doctor", "backups"}), mentions("None of those"));
    CHECK(status == 3);
}

TEST_CASE_METHOD(Terminal, "Ctrl+C ends a watch with the last run's status and with the day's backup") {
    pid_t watcher = 0;
    const auto pressWhenWatching = [&](std::string_view line) {
        if (watcher == 0) watcher = parseNumber<pid_t>(trimmed(line)).value();
        if (line.starts_with("Watching")) kill(watcher, SIGINT);
        return std::string();
    };
    const ChildResult ended = runChild(
        {.program = findOnPath("sh").value(),
         .arguments = {"-c", R"(echo $$; exec env --default-signal=INT "$@")", "sh", programFolder() / "ridgepoint",
                       "lab", "run", "vector-add", "--watch", shippedDataFolder() / "labs/vector-add/solution.cu"},
         .environment = {"RIDGEPOINT_HOME=" + home.path().string()},
         .answer = pressWhenWatching});
    CHECK(ended.endText() == "exited with status 0");
    CHECK(json({"backups"})["backups"].at(0)["lab_runs"] == 1);
}
