#include "app/study/data/restore.h"
#include "app/study/labs/lab_attempts.h"
#include "base/files.h"
#include "base/folders.h"
#include "tests/gui/lab_user.h"
#include "tests/support/failing_disk.h"

namespace ridgepoint::test {
namespace {

namespace fs = std::filesystem;
using gui::View;

// A window that begins a run is busy from the moment that the text is in its editor.
bool runsWhenWritten(User& user, const fs::path& file, const std::string& source) {
    writeFile(file, source);
    bool isBusy = false;
    user.waitUntil([&] {
        isBusy = user.window().isBusy();
        return user.find<gui::CodeEditor>("editor").text().toStdString() == source;
    });
    return isBusy;
}

class WithoutNvrtc {
public:
    WithoutNvrtc() { qputenv(variable, m_empty.path().c_str()); }
    WithoutNvrtc(const WithoutNvrtc&) = delete;
    ~WithoutNvrtc() {
        qunsetenv(variable);
        if (m_before) qputenv(variable, m_before->c_str());
    }

private:
    static constexpr const char* variable = "RIDGEPOINT_CUDA";
    TemporaryFolder m_empty;
    std::optional<std::string> m_before = environmentValue(variable);
};

}  // namespace

TEST_CASE("Lab file: an own native lab runs neither on opening nor on coming back nor when its file changes") {
    const std::string model = GENERATE("move-only-buffer", "triton-vector-add");
    User user;
    fs::create_directories(user.home().path() / "content/labs");
    fs::copy(shippedDataFolder() / "labs" / model, user.home().path() / "content/labs/mine",
             fs::copy_options::recursive);
    user.start({View::Workbench, "mine"});
    CHECK_THAT(user.reads("native"), mentions("run natively"));
    CHECK_FALSE(user.window().isBusy());
    user.fill("editor", "half typed");
    user.restart(std::nullopt);
    CHECK_FALSE(user.window().isBusy());

    Study elsewhere(user.elsewhere().setup());
    CHECK_FALSE(runsWhenWritten(user, startLab(elsewhere, "mine").file, "written by some program"));
    CHECK_THAT(user.reads("toast"), mentions("changed elsewhere"));
    CHECK(elsewhere.log().labRuns.empty());
}

TEST_CASE("Lab file: outside saves of a native lab run once that is asked for and until the page is left") {
    LabUser user("move-only-buffer");
    user.click("runSaves");
    CHECK(runsWhenWritten(user, user.file, "#error first\n"));
    user.click("cancel");
    user.click("sidebar:Labs");
    user.click("lab:move-only-buffer");
    CHECK_FALSE(runsWhenWritten(user, user.file, "#error second\n"));
}

TEST_CASE("Lab file: going back to the starter elsewhere is no attempt") {
    LabUser user;
    user.fill("editor", "// mine");
    user.waitUntil([&] { return readFile(user.file) == "// mine"; });
    CHECK_FALSE(runsWhenWritten(user, user.file, findLab(user.elsewhere(), "transpose").starter));
}

TEST_CASE("Lab file: a restored backup shows in the editor without a run and later saves are still followed") {
    LabUser user;
    user.fill("editor", "// backed up");
    user.waitUntil([&] { return readFile(user.file) == "// backed up"; });
    const TemporaryFolder drawer;
    backUp(user.elsewhere().setup(), drawer.path() / "backup.db");
    user.type(" and more");
    user.waitUntil([&] { return readFile(user.file) == "// backed up and more"; });

    restoreBackup(user.elsewhere().setup(), drawer.path() / "backup.db");
    user.waitUntil([&] { return user.code() == "// backed up" && !user.window().isBusy(); });
    CHECK(listAttempts(user.elsewhere(), "transpose").empty());
    CHECK(runsWhenWritten(user, user.file, naiveTranspose));
}

TEST_CASE("Lab file: a second conflict does not replace what was kept of the first") {
    LabUser user;
    for (const std::string round : {"1", "2"}) {
        user.paste("editor", "// mine " + round);
        writeFile(user.file, "// theirs " + round);
        user.click("sidebar:Labs");
        user.click("lab:transpose");
    }
    std::set<std::string> kept;
    for (const auto& entry : fs::directory_iterator(user.file.parent_path())) kept.insert(readFile(entry.path()));
    CHECK((kept.contains("// theirs 1") && kept.contains("// theirs 2") && kept.contains("// mine 2")));
}

TEST_CASE("Lab file: typing that cannot be saved says so and is saved by itself once it can be") {
    const bool isScratch = GENERATE(false, true);
    const bool isFull = GENERATE(false, true);
    CAPTURE(isScratch, isFull);
    const gui::Route place = isScratch ? gui::Route{View::Scratch} : gui::Route{View::Workbench, "transpose"};
    User user;
    user.start(place);
    const fs::path file = user.home().path() / "labs" / (isScratch ? "scratch.cu" : "transpose.cu");
    const std::string before = readFile(file);
    {
        std::optional<FullDisk> full;
        std::optional<ReadOnlyFolder> locked;
        if (isFull)
            full.emplace();
        else
            locked.emplace(file.parent_path());
        user.fill("editor", "// precious");
        user.waitUntil([&] { return user.sees("unsaved"); });
        CHECK_THAT(user.reads("unsaved"), mentions("Not saved"));
        user.click("sidebar:Labs");
        CHECK_THAT(user.reads("toast"), mentions("Not saved"));
        CHECK_FALSE(user.window().close());
        user.window().open(place);
        CHECK(user.find<gui::CodeEditor>("editor").text() == "// precious");
        CHECK(readFile(file) == before);
    }
    user.waitUntil([&] { return !user.sees("unsaved"); });
    CHECK(readFile(file) == "// precious");
}

TEST_CASE("Lab file: a run that cannot be recorded shows its verdict and is recorded once on a retry") {
    LabUser user;
    user.paste("editor", naiveTranspose);
    user.waitUntil([&] { return readFile(user.file) == naiveTranspose; });
    {
        const FullDisk full;
        user.run();
        CHECK_THAT(user.reads("outcome"), mentions("Right"));
        user.click("recordAgain");
        CHECK_THAT(user.reads("unrecorded"), mentions("Not saved"));
    }
    CHECK(listAttempts(user.elsewhere(), "transpose").empty());
    user.click("recordAgain");
    CHECK_FALSE(user.sees("unrecorded"));
    CHECK(listAttempts(user.elsewhere(), "transpose").size() == 1);
}

TEST_CASE("Without NVRTC a lab and the scratch lab say what they need and all else on them works") {
    const WithoutNvrtc without;
    LabUser user;
    CHECK_THAT(user.reads("needs"), mentions("NVRTC") && mentions("RIDGEPOINT_CUDA"));
    user.click("tab:Hints");
    user.click("hint");
    CHECK_THAT(user.reads(), mentions("Hint 1 of"));
    user.run(naiveTranspose);
    CHECK_THAT(user.reads("problem"), mentions("Not run") && mentions("NVRTC"));
    CHECK(readFile(user.file) == naiveTranspose);
    CHECK(listAttempts(user.elsewhere(), "transpose").empty());

    user.window().open({View::Scratch});
    CHECK_THAT(user.reads("needs"), mentions("NVRTC"));
    user.window().open({View::Workbench, "move-only-buffer"});
    CHECK_FALSE(user.sees("needs"));
}

TEST_CASE("Without NVRTC the pages beside the labs open") {
    const WithoutNvrtc without;
    User user;
    user.startStudying();
    const std::vector<gui::Route> places{{View::Labs},
                                         {View::Cards},
                                         {View::Mocks},
                                         {View::Mock, "must-know"},
                                         {View::Company, "nvidia"},
                                         {View::Library},
                                         {View::Topic, "roofline"},
                                         {View::Lesson, "roofline"},
                                         {View::Sheet},
                                         {View::Explainers},
                                         {View::Explainer, "coalescing"},
                                         {View::Calculators, "occupancy"}};
    for (const gui::Route& place : places) {
        INFO(viewName(place.view));
        user.window().open(place);
        CHECK(!user.window().failure());
        CHECK_FALSE(user.sees("problem"));
    }
}

}  // namespace ridgepoint::test
