#include "app/study/data/backups.h"
#include "base/files.h"
#include "base/is_there.h"
#include "tests/app/data/keeper.h"
#include "tests/support/catch.h"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <random>
#include <thread>

using namespace ridgepoint;
using namespace ridgepoint::test;
namespace fs = std::filesystem;

namespace {

using Words = std::vector<std::string>;
using Stopwatch = std::chrono::steady_clock;

// A wrong answer ends with status 1.
bool isDone(int end) { return WIFEXITED(end) && WEXITSTATUS(end) <= 1; }

// Runs the real program again and again, and kills it with SIGKILL.
class Killer : public Keeper {
public:
    int kills = 0;
    int killsAmidWriting = 0;

    // Unharmed, to learn how long it takes and how long it writes.
    void rehearse(const Words& words) {
        const auto began = Stopwatch::now();
        const pid_t program = start(words);
        waitUntil(program, [&] { return isWriting(); });
        const auto writing = Stopwatch::now();
        waitUntil(program, [&] { return !isWriting(); });
        m_writeTakes = Stopwatch::now() - writing;
        int end = 0;
        waitpid(program, &end, 0);
        m_runTakes = Stopwatch::now() - began;
        REQUIRE(isDone(end));
    }

    // Returns what it had printed. Writing takes a small part of a run, so two kills in three are aimed.
    std::string runAndKill(const Words& words) {
        const pid_t program = start(words);
        switch (m_random() % 3) {
        case 0: sleepForPartOf(m_runTakes); break;
        case 1:
            waitUntil(program, [&] { return isWriting(); });
            sleepForPartOf(m_writeTakes);
            break;
        default: waitUntil(program, [&] { return !fs::is_empty(screen()); });
        }
        kill(program, SIGKILL);
        int end = 0;
        waitpid(program, &end, 0);
        REQUIRE((isDone(end) || (WIFSIGNALED(end) && WTERMSIG(end) == SIGKILL)));
        kills += WIFSIGNALED(end) ? 1 : 0;
        killsAmidWriting += isWriting() ? 1 : 0;
        return readFile(screen());
    }

    // Ridgepoint opens it first, with nothing cleared away by hand.
    void checkAllIsWhole() const {
        REQUIRE_NOTHROW(Study(setup()).log());
        REQUIRE(firstValue(store(), "PRAGMA integrity_check") == "ok");
        REQUIRE(firstValue(store(), "SELECT count(*) FROM pragma_foreign_key_check") == "0");
        // Each backup is the newest after the run that made it.
        if (const auto kept = keptBackups(setup()); !kept.empty()) REQUIRE_NOTHROW(checkBackup(kept.front().file));
    }

    void startFrom(const fs::path& storeCopy) const {
        for (const auto& entry : fs::directory_iterator(home.path()))
            if (entry.path().filename() != "cache") fs::remove_all(entry.path());
        fs::copy_file(storeCopy, store());
    }

    [[nodiscard]] fs::path copyOfStore() const {
        fs::path copy = elsewhere.path() / "start.db";
        fs::copy_file(store(), copy);
        return copy;
    }

private:
    [[nodiscard]] fs::path screen() const { return elsewhere.path() / "screen"; }
    [[nodiscard]] bool isWriting() const { return isThere(store().string() + "-journal"); }

    void sleepForPartOf(Stopwatch::duration whole) {
        std::this_thread::sleep_for(whole * std::uniform_real_distribution(0.0, 1.0)(m_random));
    }

    static void waitUntil(pid_t program, const std::function<bool()>& happened) {
        siginfo_t ended{};
        while (!happened() && waitid(P_PID, program, &ended, WEXITED | WNOHANG | WNOWAIT) == 0 && ended.si_pid == 0)
            std::this_thread::sleep_for(std::chrono::microseconds(20));
    }

    [[nodiscard]] pid_t start(Words words) const {
        words.insert(words.begin(), programFolder().parent_path() / "bin" / "ridgepoint");
        std::vector<char*> arguments;
        for (std::string& word : words) arguments.push_back(word.data());
        arguments.push_back(nullptr);
        const int output = open(screen().c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
        const pid_t program = fork();
        if (program == 0) {
            setenv("RIDGEPOINT_HOME", home.path().c_str(), 1);
            setenv("RIDGEPOINT_NOW", localTime.c_str(), 1);
            dup2(output, STDOUT_FILENO);
            execv(arguments[0], arguments.data());
            _exit(127);
        }
        close(output);
        REQUIRE(program > 0);
        return program;
    }

    std::mt19937 m_random{2027};
    Stopwatch::duration m_runTakes{};
    Stopwatch::duration m_writeTakes{};
};

}  // namespace

TEST_CASE_METHOD(Killer, "Through 300 kills amid answers every answer that was shown is there once") {
    const auto answer = [](int seed) {
        return Words{"drill", "answer", fmt::format("ridge-point@{}", seed), "295 FLOP/B"};
    };
    const auto timesRecorded = [&](int seed) {
        return std::stoi(
            firstValue(store(), fmt::format("SELECT count(*) FROM reviews WHERE problem = 'ridge-point@{}'", seed)));
    };
    rehearse(answer(0));
    std::vector<int> shown;
    for (int seed = 1; kills < 300; ++seed) {
        CAPTURE(seed);
        // A new day now and then, so that kills fall amid daily backups too.
        localTime = isoDate(parseDay("2027-01-04").value() + Days(seed / 10));
        if (!runAndKill(answer(seed)).empty()) shown.push_back(seed);
        checkAllIsWhole();
        REQUIRE(timesRecorded(seed) <= 1);
    }
    for (const int seed : shown) CHECK(timesRecorded(seed) == 1);
    CHECK_FALSE(shown.empty());
    CHECK(killsAmidWriting > 0);
}

TEST_CASE_METHOD(Killer, "Through 100 kills amid an import it leaves all its notes or none") {
    constexpr int notes = 500;
    std::string rows = "front,back\n";
    for (int row = 0; row < notes; ++row) rows += fmt::format("Question {},{}\n", row, std::string(200, 'a'));
    const Words import{"cards", "import", elsewhere.write("cards.csv", rows)};
    review(20);
    run({"today"});
    const fs::path before = copyOfStore();
    rehearse(import);
    while (kills < 100) {
        startFrom(before);
        const bool wasShown = !runAndKill(import).empty();
        checkAllIsWhole();
        const int imported = std::stoi(firstValue(store(), "SELECT count(*) FROM documents WHERE kind = 'note'"));
        REQUIRE((imported == notes || (imported == 0 && !wasShown)));
        REQUIRE(reviewsIn(store()) == 20);
    }
    CHECK(killsAmidWriting > 0);
}

TEST_CASE_METHOD(Killer, "Through 100 kills amid a migration the store is the old or the new and loses nothing") {
    const Words list{"interview", "list"};
    review(200);
    goBackOneVersion();
    const fs::path before = copyOfStore();
    rehearse(list);
    while (kills < 100) {
        startFrom(before);
        runAndKill(list);
        const std::string version = firstValue(store(), "PRAGMA user_version");
        const std::string columns = firstValue(store(), "SELECT count(*) FROM pragma_table_info('reviews')");
        REQUIRE(columns == (version == "1" ? "7" : "9"));
        if (version != "1") REQUIRE(keptBackups(setup()).back().kind == BackupKind::BeforeUpgrade);
        checkAllIsWhole();
        REQUIRE(reviewsIn(store()) == 200);
    }
    CHECK(killsAmidWriting > 0);
}

TEST_CASE_METHOD(Killer, "Through 50 kills amid a restore the store is the old or the restored") {
    review(100);
    const Words restore{"restore", backUp(setup(), elsewhere.path()).file};
    review(50);
    const fs::path before = copyOfStore();
    rehearse(restore);
    while (kills < 50) {
        startFrom(before);
        const bool wasShown = !runAndKill(restore).empty();
        checkAllIsWhole();
        const int reviews = reviewsIn(store());
        REQUIRE((reviews == 100 || (reviews == 150 && !wasShown)));
        if (reviews == 100) REQUIRE(reviewsIn(home.path() / "replaced/2027-01-04-1/ridgepoint.db") == 150);
    }
}
