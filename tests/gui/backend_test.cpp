#include "app/gui/widgets/fields.h"
#include "app/study/labs/backend_choice.h"
#include "app/study/labs/lab_attempts.h"
#include "tests/gui/user.h"

namespace ridgepoint::test {
namespace {

constexpr auto ctrl = Qt::ControlModifier;

const std::string brokenLauncher = "sh -c 'echo no such partition >&2; exit 1'";
const std::string queuedLauncher = "sh -c 'echo sh: job $((40 + 1)) is queued >&2; sleep 600'";

void openLab(User& user) {
    for (const labs::Prediction& prediction : findLab(user.elsewhere(), "vector-add").predictions)
        predict(user.elsewhere(), "vector-add", prediction.id, "1");
    user.start({gui::View::Workbench, "vector-add"});
}

}  // namespace

TEST_CASE("A launcher is typed and tested in the settings and is remembered") {
    User user;
    user.start({gui::View::Settings, "gpu"});
    CHECK_THAT(user.reads(), mentions("NVRTC") && mentions("Triton") && mentions("nvdisasm"));
    user.click("backend:Launcher");
    CHECK(chosenBackend(user.elsewhere()).isSimulator());
    user.type(brokenLauncher);
    user.press(Qt::Key_Return);
    user.waitToRead("before the runner started");
    CHECK(chosenBackend(user.elsewhere()).text == "launch:" + brokenLauncher);

    user.click("backend:Simulator");
    CHECK(chosenBackend(user.elsewhere()).isSimulator());
    CHECK_FALSE(user.sees("finding"));
    user.click("backend:Launcher");
    CHECK(user.find<gui::Field>("backend").typed() == brokenLauncher);
    CHECK(chosenBackend(user.elsewhere()).text == "launch:" + brokenLauncher);
}

TEST_CASE("A host that is none is refused in the settings and stays to be mended") {
    User user;
    user.start({gui::View::Settings, "gpu"});
    user.click("backend:ssh host");
    user.type("box; date");
    user.click("testBackend");
    CHECK_THAT(user.reads("finding"), mentions("is not a host"));
    CHECK(user.find<gui::Field>("backend").typed() == "box; date");
    CHECK(chosenBackend(user.elsewhere()).isSimulator());
}

TEST_CASE("A test of a backend shows its wait and can be cancelled") {
    User user;
    chooseBackend(user.elsewhere(), "launch:" + queuedLauncher);
    user.start({gui::View::Settings, "gpu"});
    user.click("testBackend");
    user.waitToRead("job 41 is queued");
    user.click("cancelTest");
    CHECK_FALSE(user.sees("cancelTest"));
    CHECK_FALSE(user.sees("finding"));
}

TEST_CASE("Run on GPU leads to the settings while no GPU is chosen") {
    User user;
    openLab(user);
    user.press(Qt::Key_G, ctrl);
    CHECK(user.sees("backend:Launcher"));
    CHECK(listAttempts(user.elsewhere(), "vector-add").empty());
}

TEST_CASE("A fault of the backend is a notice and no attempt") {
    User user;
    chooseBackend(user.elsewhere(), "launch:" + brokenLauncher);
    openLab(user);
    user.press(Qt::Key_G, ctrl);
    user.waitUntil([&] { return !user.window().isBusy(); });
    CHECK_THAT(user.reads("problem"), mentions("nothing counts against you") && mentions("it said: no such partition"));
    CHECK(listAttempts(user.elsewhere(), "vector-add").empty());
}

TEST_CASE("Saves are simulated while a GPU job waits in a queue") {
    User user;
    chooseBackend(user.elsewhere(), "launch:" + queuedLauncher);
    openLab(user);
    user.press(Qt::Key_G, ctrl);
    user.waitToRead("job 41 is queued");
    user.press(Qt::Key_S, ctrl);
    user.waitToRead("Ran on the simulator");
    CHECK_THAT(user.reads("gpuStage"), mentions("job 41 is queued"));
    user.press(Qt::Key_Period, ctrl);
    CHECK_FALSE(user.window().isBusy());
    CHECK_FALSE(user.sees("gpuStage"));
    CHECK(listAttempts(user.elsewhere(), "vector-add").size() == 1);
}

}  // namespace ridgepoint::test
