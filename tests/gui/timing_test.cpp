#include "app/gui/workbench/code_view.h"
#include "app/study/labs/lab_run.h"
#include "tests/gui/user.h"
#include "tests/support/made_up_times.h"

namespace ridgepoint::test {

TEST_CASE("The workbench shows recorded times and the best time and the solution's steps") {
    User user;
    addRecordedLab(user.home().path(), "transpose");
    Study& study = user.elsewhere();
    recordLabRun(study, prepareLabRunOfFile(study, "transpose", {}),
                 {.verdict = labs::LabVerdict::Correct, .onGpu = madeUpRun(800e-6)});
    user.start({gui::View::Workbench, "transpose"});
    user.click("tab:Timing");
    CHECK_THAT(user.reads("recorded"), mentions("Recorded on NVIDIA H100") && mentions("A shared tile") &&
                                           mentions("750 µs") && !mentions("800 µs"));
    user.click("tab:Attempts");
    CHECK_THAT(user.reads(), mentions("Your best: 800 µs, measured on NVIDIA H100"));
    user.click("tab:Solution");
    CHECK_FALSE(user.sees("step:steps/2-tile.cu"));
    user.click("showSolution");
    user.click("step:steps/2-tile.cu");
    CHECK(user.find<gui::CodeView>("solution").text().contains("int tile;"));
}

TEST_CASE("The scratch lab shows an imported report with what each stall means") {
    User user;
    const auto csv = user.home().write("k.csv", "ID,Kernel Name,Metric Name,Metric Unit,Metric Value\n"
                                                "0,k,Duration,us,12.50\n0,k,Stall Long Scoreboard,inst,20.00\n");
    user.start({gui::View::Scratch, csv.string()});
    CHECK_THAT(user.reads(), mentions("from k.csv") && mentions("12.5 µs") && mentions("global or local load"));
}

}  // namespace ridgepoint::test
