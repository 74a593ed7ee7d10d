#include "labs/gpu/stopwatch.h"
#include "labs/grade/gpu/timed_lab.h"
#include "labs/grade/gpu/timing.h"
#include "tests/labs/grade/grading.h"

using namespace ridgepoint;
using namespace ridgepoint::labs;
using namespace ridgepoint::test;

namespace {

// What an H100 80GB HBM3's driver reports: 2,619 MHz on 5,120 bits.
const GpuInfo h100{.name = "NVIDIA H100 80GB HBM3",
                   .computeCapability = 90,
                   .l2Bytes = 50 << 20,
                   .smCount = 132,
                   .bytesPerSecond = 2 * 2619e6 * 5120 / 8};

Timing timingAt(double seconds, const Workload& work, const GpuInfo& gpu = h100) {
    return gpuRunOf({.gpu = gpu, .timed = {{.seconds = {seconds}}}}, work, shippedFacts().gpus).timing.value();
}

}  // namespace

TEST_CASE("Adding 2 to the 26 floats takes 240.4 microseconds at least and 100 is impossible") {
    const Workload add{.bytes = 805'306'368};
    CHECK(timingAt(260e-6, add).leastSeconds == Approx(240.4e-6).epsilon(1e-3));
    CHECK_FALSE(timingAt(260e-6, add).isImpossible);
    CHECK(timingAt(100e-6, add).isImpossible);
}

TEST_CASE("A large matmul is held against the peak of its precision") {
    const Workload matmul{.bytes = 100'663'296, .flops = 137'438'953'472, .peak = "bf16"};
    const Timing timing = timingAt(190e-6, matmul);
    CHECK(timing.leastSeconds == Approx(138.9e-6).epsilon(1e-3));
    CHECK_FALSE(timing.memoryBound);
    CHECK(timingAt(70e-6, matmul).isImpossible);

    GpuInfo unknown = h100;
    unknown.smCount = 78;
    CHECK(timingAt(900e-6, matmul, unknown).leastSeconds == 0);
}

TEST_CASE("An H200 is not taken for an H100 and a slice is neither") {
    GpuInfo gpu = h100;
    CHECK(sheetOf(gpu, shippedFacts().gpus)->id == "h100-sxm");
    gpu.bytesPerSecond = 2 * 3201e6 * 6016 / 8;
    CHECK(sheetOf(gpu, shippedFacts().gpus)->id == "h200");
    gpu.isSlice = true;
    CHECK(sheetOf(gpu, shippedFacts().gpus) == nullptr);
}

TEST_CASE("The median and the spread pass over a slow outlier") {
    const Times times = timesOf({5, 1, 9, 3, 7, 2000, 2, 4, 6, 8, 0});
    CHECK(times.median == 5);
    CHECK(times.low == 1);
    CHECK(times.high == 9);
}

TEST_CASE("A first call that takes two seconds is not in the time") {
    const auto [each, counted] = GENERATE(table<double, std::size_t>({{1e-3, 30}, {1, 3}}));
    std::vector<double> seconds{2};
    while (gpu::needsMoreRuns(seconds)) seconds.push_back(each);
    CHECK(gpu::withoutWarmUp(seconds) == std::vector(counted, each));
}

TEST_CASE("Only Hopper itself has what sm_90a names") {
    CHECK(meetsNeed(90, "sm_90a"));
    CHECK_FALSE(meetsNeed(100, "sm_90a"));
    CHECK(meetsNeed(100, "sm_90"));
    CHECK_FALSE(meetsNeed(89, "sm_90"));
    CHECK(meetsNeed(75, ""));
}
