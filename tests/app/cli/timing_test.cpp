#include "app/cli/labs/lab_report.h"
#include "base/text.h"
#include "tests/app/cli/terminal.h"
#include "tests/support/catch.h"
#include "tests/support/made_up_times.h"

using namespace ridgepoint;
using test::madeUpRun;
using test::mentions;

namespace {

std::string onOneLine(std::string text) {
    text = replaced(text, "\n", " ");
    while (text.find("  ") != std::string::npos) text = replaced(text, "  ", " ");
    return text;
}

struct GpuUser : test::Terminal {
    // What `lab run transpose` would record and reply, had a GPU given this.
    cli::Reply ran(const labs::GpuRun& onGpu, bool counts = true) {
        Study study(setup());
        const LabRunRequest request = prepareLabRunOfFile(study, "transpose", {});
        const labs::Grade grade{
            .verdict = labs::LabVerdict::Passed, .ranOn = "a GPU", .onGpu = onGpu, .counts = counts};
        std::stringstream unused;
        cli::Console console{unused, unused, unused};
        const RecordedRun recorded = counts ? recordLabRun(study, request, grade) : RecordedRun{};
        cli::Reply reply = cli::labRunReply({study, {}, console}, request, grade, recorded);
        reply.text = onOneLine(reply.text);
        return reply;
    }
};

}  // namespace

TEST_CASE("A time is set against the limit and a copy and the peers and the predicted ceiling") {
    GpuUser user;
    user.run({"lab", "predict", "transpose", "0.32 ms"});
    const cli::Reply reply = user.ran(madeUpRun(800e-6));
    CHECK_THAT(reply.text, mentions("Measured on NVIDIA H100 80GB HBM3 800 µs, 2.68 TB/s: 80% of the memory limit"));
    CHECK_THAT(reply.text, mentions("Median of 30 runs; the middle 80% took 792 µs to 816 µs"));
    CHECK_THAT(reply.text, mentions("PyTorch 2 ms 1.07 TB/s measured ### 2.50× as fast"));
    CHECK_THAT(reply.text, mentions("copy's speed 716 µs 3 TB/s measured ####### 0.89×"));
    CHECK_THAT(reply.text, mentions("The limit 641 µs 3.35 TB/s on paper ######## 0.80×"));
    CHECK_THAT(reply.text, mentions("Your ceiling 320 µs 6.71 TB/s predicted"));
    CHECK(reply.json["timing"]["share_of_limit"].get<double>() == Approx(0.8013).epsilon(1e-3));
    CHECK(reply.json["timing"]["peers"][0]["seconds"] == 2e-3);
    CHECK(reply.json["gpu"]["driver"] == "13.0");

    CHECK_THAT(user.ran(madeUpRun(800e-6, "NVIDIA H100 PCIe")).text,
               mentions("320 µs, is for a whole H100 SXM") && !mentions("Your ceiling"));
}

TEST_CASE("A job that compute limits is given in FLOP a second and not against a copy") {
    labs::GpuRun run = madeUpRun(200e-6);
    run.timing->flops = 137438953472;
    run.timing->leastSeconds = 138.9e-6;
    run.timing->memoryBound = false;
    CHECK_THAT(GpuUser().ran(run).text, mentions("200 µs, 687 TFLOP/s: 69% of the compute limit") && !mentions("copy"));
}

TEST_CASE("The best time is kept for each GPU model and a flagged time is never one") {
    GpuUser user;
    user.ran(madeUpRun(900e-6));
    CHECK_THAT(user.ran(madeUpRun(800e-6)).text, mentions("your best time") && mentions("before (run 1) 900 µs"));
    CHECK_THAT(user.ran(madeUpRun(850e-6)).text, !mentions("your best time") && mentions("best (run 2) 800 µs"));
    CHECK_THAT(user.ran(madeUpRun(500e-6, "NVIDIA H200")).text, !mentions("800 µs"));

    labs::GpuRun impossible = madeUpRun(100e-6);
    impossible.timing->isImpossible = true;
    labs::GpuRun busy = madeUpRun(700e-6);
    busy.gpu.isBusy = true;
    labs::GpuRun slice = madeUpRun(700e-6);
    slice.gpu.isSlice = true;
    for (const auto& [run, word] : {std::pair{impossible, "Impossible"}, {busy, "Busy GPU"}, {slice, "MIG slice"}})
        CHECK_THAT(user.ran(run).text, mentions(word) && mentions("never counts") && !mentions("(run "));

    const auto best = user.json({"lab", "attempts", "transpose"})["best"];
    REQUIRE(best.size() == 2);
    CHECK((best[0]["attempt"] == 2 && best[0]["seconds"] == 800e-6));
    CHECK((best[1]["attempt"] == 4 && best[1]["gpu"] == "NVIDIA H200"));
}

TEST_CASE("A run with no time says why and one that does not count says so") {
    const cli::Reply reply =
        GpuUser().ran({.gpu = {.name = "Tesla T4"}, .untimedBecause = "Too little memory."}, false);
    CHECK_THAT(reply.text, mentions("Not timed on Tesla T4 Too little memory.") && mentions("Not recorded"));
    CHECK((reply.json["timing"].is_null() && reply.json["untimed_because"] == "Too little memory."));
}

TEST_CASE("A sweep shows bandwidth where it has bytes and time where it has none") {
    labs::GpuRun run = madeUpRun(800e-6);
    run.timing->sweptSize = "warps";
    run.timing->sweep = {{132, 1e9, {4e-3}}, {1056, 1e9, {5e-4}}};
    CHECK_THAT(GpuUser().ran(run).text, mentions("Bandwidth against warps") && mentions("132 250 GB/s 1,056 2 TB/s"));
    for (labs::SweepPoint& point : run.timing->sweep) point.bytes = 0;
    CHECK_THAT(GpuUser().ran(run).text, mentions("Time against warps") && mentions("132 4 ms 1,056 500 µs"));
}

TEST_CASE("Recorded times are labelled as such and hold the limit back until it is predicted") {
    GpuUser user;
    test::addRecordedLab(user.home.path(), "transpose");
    CHECK_THAT(user.run({"lab", "start", "transpose"}), mentions("lab times transpose"));
    CHECK_THAT(user.run({"lab", "times", "transpose"}), mentions("750 µs") && !mentions("641") && !mentions("TB/s"));
    user.run({"lab", "predict", "transpose", "640"});
    const std::string text = onOneLine(user.run({"lab", "times", "transpose"}));
    CHECK_THAT(text, mentions("Recorded on NVIDIA H100") && mentions("The limit 641 µs") && !mentions("measured"));
    CHECK_THAT(text, mentions("The starter incorrect recorded A shared tile 1.3 ms 1.65 TB/s recorded"));
    CHECK(text.find("Beyond: Wide loads 720 µs") > text.find("The solution 750 µs"));

    CHECK_THAT(user.ran(madeUpRun(800e-6)).text, mentions("The solution 750 µs 2.86 TB/s recorded"));
    CHECK_THAT(user.ran(madeUpRun(800e-6, "NVIDIA H200")).text, !mentions("750 µs"));
    CHECK(user.json({"lab", "solution", "transpose"})["steps"][0]["source"] == "// Step: A shared tile\nint tile;\n");
}

TEST_CASE("Recorded times wait for a prediction of one of them") {
    GpuUser user;
    test::addRecordedLab(user.home.path(), "launch-overhead");
    CHECK_THAT(user.run({"lab", "times", "launch-overhead"}), mentions("until you have predicted") && !mentions("750"));
    CHECK_THAT(user.run({"lab", "times", "launch-overhead", "--json"}), !mentions("750") && !mentions("0.00075"));
    user.run({"lab", "predict", "launch-overhead", "6 ms"});
    CHECK_THAT(user.run({"lab", "times", "launch-overhead"}), mentions("750 µs"));
}

TEST_CASE("A recorded sweep waits for the prediction of a rate") {
    GpuUser user;
    const auto file = test::addRecordedLab(user.home.path(), "bytes-in-flight") / "recorded.toml";
    writeFile(file,
              readTextFile(file) +
                  "sweep = [{ size = 33, bytes = 123e6, seconds = 1e-3, low = 1e-3, high = 1e-3, count = 30 }]\n");
    for (const char* answer : {"320 us", "70 GB/s"}) {
        CHECK_THAT(user.run({"lab", "times", "bytes-in-flight"}), mentions("750 µs") && !mentions("B/s"));
        user.run({"lab", "predict", "bytes-in-flight", answer});
    }
    CHECK_THAT(user.run({"lab", "times", "bytes-in-flight"}), mentions("123 GB/s"));
}

TEST_CASE("A slow kernel's recorded steps wait until its cause is named") {
    GpuUser user;
    test::addRecordedLab(user.home.path(), "slow-kernel-1");
    CHECK_THAT(user.run({"lab", "run", "slow-kernel-1"}), mentions("Recorded on") && !mentions("shared tile"));
    CHECK_THAT(user.run({"lab", "times", "slow-kernel-1", "--json"}), !mentions("tile") && !mentions("Wide"));
    user.run({"lab", "diagnose", "slow-kernel-1", "sectors"});
    CHECK_THAT(user.run({"lab", "times", "slow-kernel-1"}), mentions("A shared tile"));
}

TEST_CASE("A recorded time goes stale with its code and not with a comment") {
    GpuUser user;
    const std::filesystem::path folder = test::addRecordedLab(user.home.path(), "transpose");
    writeFile(folder / "steps/2-tile.cu", "// Step: A tile\n\nint  tile;  // reworded\n");
    CHECK_THAT(user.run({"lab", "times", "transpose"}), mentions("1.3 ms"));
    writeFile(folder / "steps/2-tile.cu", "// Step: A tile\nlong tile;\n");
    CHECK_THAT(user.run({"lab", "times", "transpose"}), !mentions("1.3 ms"));
    writeFile(folder / "steps/3-new.cu", "// Step: New\n");
    std::filesystem::remove(folder / "steps/90-wide.cu");
    CHECK_THAT(user.run({"content", "check"}), mentions("steps/2-tile.cu has changed") &&
                                                   mentions("steps/3-new.cu has no recorded run") &&
                                                   mentions("steps/90-wide.cu is not one of"));
    CHECK(user.status == 1);
}
