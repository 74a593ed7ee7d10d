#include "base/text.h"
#include "drills/calculators/occupancy_report.h"
#include "drills/calculators/roofline.h"
#include "drills/calculators/scratch_line.h"
#include "drills/calculators/serving.h"
#include "tests/support/calculator_cases.h"
#include "tests/support/catch.h"

using namespace ridgepoint;
using namespace ridgepoint::test;

// "The book" is https://jax-ml.github.io/scaling-book/, by chapter.
namespace {

ModelShape shape(std::int64_t layers, std::int64_t kvHeads, std::int64_t headDim, double parameters = 1) {
    return {.name = "A model",
            .layers = layers,
            .kvHeads = kvHeads,
            .headDim = headDim,
            .parameters = ParameterCount{parameters, parameters}};
}

FactSheet chip(double flopsPerSecond, double bytesPerSecond, double bytes) {
    return {.name = "A chip",
            .figures = {{"bf16", inFlops(flopsPerSecond) / inSeconds(1)},
                        {"bandwidth", inBytes(bytesPerSecond) / inSeconds(1)},
                        {"memory", inBytes(bytes)}}};
}

Approx about(double published, double lastDigit) { return Approx(published).margin(lastDigit / 2); }

double ridge(double peak, double bandwidth) { return real(rooflineReport({{"", peak, bandwidth}}, {}), "ridge"); }

double ofKernel(const Workload& workload, const Roof& roof, std::string_view key) {
    return real({.figures = rooflineReport({roof}, {workload}).tables.back().rows.at(0)}, key);
}

double scratch(std::string_view expression, std::string_view unit = "") {
    return real(scratchReport(shippedFacts(), expression, unit), "value");
}

}  // namespace

TEST_CASE("The calculator's caches are the published ones") {
    CHECK(whole(cacheOf(shape(40, 40, 128), 8192), "kv_bytes") == 6'710'886'400);  // the book, inference
    CHECK(whole(cacheOf(shape(40, 40, 128)), "kv_bytes_per_token") == 800 * 1024);  // arXiv 2309.06180
    // arXiv 2505.09343, table 1
    CHECK(whole(cacheOf(preset("deepseek-v3")), "kv_bytes_per_token") == 70'272);
    CHECK(whole(cacheOf(shape(80, 8, 128)), "kv_bytes_per_token") == 327'680);
    CHECK(whole(cacheOf(shape(126, 8, 128)), "kv_bytes_per_token") == 516'096);
    CHECK(whole(cacheOf(preset("llama-2-7b"), 4096), "kv_bytes") == 2LL << 30);  // NVIDIA, Mastering LLM Techniques
    CHECK(whole(cacheOf(preset("mistral-7b-v0.1"), 32768), "kv_bytes") == (4LL << 30) / 8);  // arXiv 2310.06825
}

TEST_CASE("The calculator's sizes are exact to 64 bits and refused past them") {
    CHECK(whole(cacheOf(shape(80, 8, 128), 131'072, 64), "kv_bytes") == 2'748'779'069'440);
    CHECK(whole(cacheOf(shape(3, 1, 1), 999'999'999, 99'999'999), "kv_bytes") == 12LL * 999'999'999 * 99'999'999);
    CHECK_THROWS_WITH(cacheOf(shape(80, 8, 128), mostTokens, largestBatch), mentions("2^63"));
}

TEST_CASE("The calculator splits whole KV heads over GPUs and replicates the last") {
    CHECK(whole(cacheOf(shape(80, 8, 128), 1, 1, 4), "kv_bytes_per_token_per_gpu") == 81'920);
    CHECK(whole(cacheOf(shape(80, 8, 128), 1, 1, 16), "kv_bytes_per_token_per_gpu") == 40'960);
}

TEST_CASE("The calculator's ridges and intensities are the published ones") {
    CHECK(ridge(197e12, 820e9) == about(240, 1));  // the book, rooflines
    CHECK(ridge(1e15, 3.35e12) == about(298.5, 0.1));
    CHECK(ridge(312e12, 1.5e12) == about(208, 1));  // kipp.ly, Transformer Inference Arithmetic
    const Roof h100{"", 989.4e12, 3.35e12};
    // NVIDIA, GPU Performance Background
    CHECK(ofKernel(matmulKernel(512, 4096, 1024, inBytes(2)), h100, "intensity") == about(315, 1));
    CHECK(ofKernel(matmulKernel(1, 4096, 1024, inBytes(2)), h100, "intensity") == about(1, 0.01));

    const Workload cube = matmulKernel(4096, 4096, 4096, inBytes(2));
    CHECK(ofKernel(cube, h100, "flops") == 137'438'953'472);
    CHECK(ofKernel(cube, h100, "bytes") == 100'663'296);
    CHECK(ofKernel(cube, h100, "intensity") == about(1365.3, 0.1));
    CHECK(ofKernel(cube, h100, "least_seconds") == about(138.9e-6, 0.1e-6));
}

TEST_CASE("The calculator's decode steps and prefills are the published ones") {
    const FactSheet tpu = chip(197e12, 810e9, 16e9);
    const auto serve = [&](const ModelShape& model, std::int64_t chips, std::int64_t batch) {
        return servingReport({{model, inBytes(1), inBytes(1), chips}, "bf16", batch, 8192}, tpu);
    };
    // The book, inference: 100 kB of cache a token.
    CHECK(real(serve(shape(1, 16, 3125, 30e9), 16, 4), "step_seconds") == about(2.57e-3, 0.01e-3));
    CHECK(real(serve(shape(1, 16, 3125, 30e9), 16, 256), "step_seconds") == about(21e-3, 1e-3));
    // The book, serving LLaMA; its prefill is at 40% of the peak.
    CHECK(real(serve(shape(80, 8, 128, 70e9), 8, 32), "step_seconds") == about(17e-3, 1e-3));
    CHECK(real(serve(shape(80, 8, 128, 70e9), 16, 1), "first_token_seconds") / 0.4 == about(0.91, 0.01));
    // kipp.ly: a 52B model in the 120 GB of three GPUs.
    const Report large = servingReport({{shape(64, 64, 128, 52e9)}, "bf16", 1, 1, 0, 1}, chip(312e12, 1.5e12, 120e9));
    CHECK(whole(large, "sequences_that_fit") == 7629);
    CHECK(real(large, "step_seconds") == about(69e-3, 1e-3));
}

TEST_CASE("The calculator sends two ring all-reduces a layer over the links") {
    const auto serve = [](std::string_view name, std::int64_t gpus) {
        return servingReport({{.model = preset("llama-3-70b"), .gpus = gpus}, "bf16", 32, 2048}, gpu(name));
    };
    // 160 all-reduces of 32 x 8,192 values of 2 B, of which a ring of 4 sends 1.5 times the size.
    CHECK(real(serve("h100", 4), "link_bytes_per_step") == 125'829'120);
    CHECK(real(serve("h100", 1), "link_bytes_per_step") == 0);
    CHECK_THAT(serve("h100", 1).warning, mentions("need 2 of these GPUs"));
    CHECK(serve("h100", 4).warning.empty());
    CHECK_THAT(joined(serve("l40s", 8).notes, " "), mentions("no NVLink"));
}

TEST_CASE("The calculator reads only the experts that a batch visits") {
    const auto weightsRead = [](std::int64_t batch) {
        return decodeStep({preset("mixtral-8x7b")}, 1, batch).sheet["step_weights"].value;
    };
    const double embedding = 32000 * 4096;
    CHECK(weightsRead(1) == 2 * (12'879'925'248 - embedding));
    CHECK(weightsRead(1024) == 2 * (46'702'792'704 - embedding));
}

TEST_CASE("The calculator's occupancy is the published one and its working arrives there") {
    const auto blocks = [](std::string_view name, const BlockNeeds& needs) {
        return whole(occupancyReport(gpu(name), needs), "blocks_per_sm");
    };
    CHECK(blocks("v100", {128, 37, 0}) == 12);  // CUDA C++ Best Practices Guide
    CHECK(blocks("v100", {320, 37, 0}) == 4);
    CHECK(blocks("h100", {256, 32, 0}) == 8);
    CHECK(blocks("h100", {256, 33, 0}) == 6);
    CHECK(occupancyReport(gpu("a10"), {1024, 32, 0}).figure("occupancy").text == "66.7%");
    CHECK_THAT(occupancyReport(gpu("h100"), {1024, 65, 0}).warning, mentions("cannot run") && mentions("registers"));
    for (const char* name : {"t4", "rtx4090", "h100"})
        for (const std::int64_t threads : {1, 96, 320, 1024})
            for (const std::int64_t registers : {0, 37, 128, 255})
                for (const std::int64_t shared : {0, 9001, 49152}) {
                    const Report report = occupancyReport(gpu(name), {threads, registers, shared});
                    CHECK(wholeCount(report.drill.value().sheet["resident"].value) == whole(report, "blocks_per_sm"));
                }
}

TEST_CASE("The calculator's scratch line lands on published results") {
    // The book: training LLaMA 3, and DeepSeek-V3's utilisation.
    CHECK(scratch("6 FLOP * 70e9 * 15e12 / (8960 * 459 TFLOP/s * 40%)", "days") == about(44, 1));
    CHECK(scratch("6 FLOP * 37e9 * 14.8e12 / (2.79e6 hours * h100_pcie.fp8)", "%") == about(21.65, 0.1));
    CHECK(scratch("877 MHz * 4096 bit * 2", "GB/s") == about(898, 1));  // CUDA C++ Best Practices Guide
    CHECK(scratch("(8 * 4096 + 4) / (2 * 4096)") == about(4, 0.1));  // Triton's fused softmax, a row of 4,096
}

TEST_CASE("The calculator's scratch line cites its facts and lists their names") {
    const Report report = scratchReport(shippedFacts(), "h100.bf16 / h100.bandwidth", "");
    CHECK(report.working.at(0).numbers == "989 TFLOP/s ÷ 3.35 TB/s");
    CHECK_THAT(report.sources.at(0), mentions("989 TFLOP/s dense") && mentions("nvidia.com"));
    CHECK(factsMatching(shippedFacts(), "H100 SXM bandwidth").at(0).name == "h100_sxm.bandwidth");
    for (const NamedFact& fact : factsMatching(shippedFacts(), "")) CHECK(scratch(fact.name) == fact.value.value);
}

TEST_CASE("The calculator's scratch line reads B as billion only where bytes make no sense") {
    CHECK(scratch("67B * 2 bytes / h100.bandwidth", "ms") == Approx(40));
    CHECK(scratch("70B * 2 bytes + 10 GB", "GB") == 150);
    CHECK(scratch("128B * 4", "B") == 512);
}

TEST_CASE("The calculator's scratch line reads a lone fraction of a size as that size") {
    CHECK(scratch("1/2 GB", "MB") == 500);
    CHECK(scratch("3 / 4 KiB", "B") == 768);
    CHECK(scratchReport(shippedFacts(), "1/2 GB", "").heading == "(1/2) GB");
    CHECK(scratch("1/2 ms", "/s") == 500);
    CHECK(scratch("1024 / 4 B", "/B") == 256);
    CHECK(scratch("1 GB / 2 GB") == 0.5);
}
