#include "tests/labs/grade/grading.h"

using namespace ridgepoint;
using namespace ridgepoint::labs;
using namespace ridgepoint::test;

namespace {

Grade gradedKernel(const std::string& body) {
    return graded(smallLab(), "__global__ void kernel(const float* a, const float* b, float* out, int n) {\n"
                              "const int t = threadIdx.x, i = blockIdx.x * 256 + t;\n" +
                                  body +
                                  "\n}\n"
                                  "void solve(const float* a, const float* b, float* out, int n) {\n"
                                  "kernel<<<4, 256>>>(a, b, out, n); }");
}

const Finding& uncoalesced(const Grade& grade) {
    REQUIRE(grade.passed());
    const auto found = std::ranges::find(grade.profile->findings, "uncoalesced", &Finding::kind);
    REQUIRE(found != grade.profile->findings.end());
    return *found;
}

}  // namespace

TEST_CASE("An output that is not finite is answered with the ways to get one") {
    CHECK_THAT(gradedKernel("if (i < n) out[i] = expf(fabsf(a[i]) + 99) - expf(fabsf(b[i]) + 99);").nextStep,
               mentions("inf - inf"));
    CHECK_THAT(gradedKernel("if (i < n) out[i] = a[i];").nextStep, !mentions("inf - inf"));
}

TEST_CASE("A bad allocation or a bad free is not blamed on an index") {
    const auto [statements, advice] = GENERATE(table<std::string, std::string>(
        {{"cudaMalloc(&scratch, -n);", "negative"}, {"cudaMalloc(&scratch, n); cudaFree(scratch + 1);", "Free each"}}));
    const Grade grade =
        graded(smallLab(),
               "void solve(const float* a, const float* b, float* out, int n) { float* scratch; " + statements + "}");
    CHECK_THAT(grade.nextStep, mentions(advice) && !mentions("index"));
}

TEST_CASE("A strided load that already fills a tile is not told to use one") {
    const Grade grade = gradedKernel("__shared__ float tile[1024];\n"
                                     "for (int j = 4 * t; j < min(4 * t + n / 250, n); ++j) tile[j] = a[j];\n"
                                     "__syncthreads();\nif (i < n) out[i] = tile[i] + b[i];");
    CHECK_THAT(uncoalesced(grade).advice, mentions("contiguous index") && !mentions("tile"));
}

TEST_CASE("A contiguous copy into a padded tile is blamed on its destination") {
    const Grade grade = gradedKernel(R"(__shared__ __align__(16) float tile[64][20];
        if (t < 250) asm volatile("cp.async.cg.shared.global [%0], [%1], 16; cp.async.wait_all;"
            :: "r"(unsigned(__cvta_generic_to_shared(&tile[t / 4][t % 4 * 4]))), "l"(a + 4 * t) : "memory");
        __syncthreads();
        if (i < n) out[i] = tile[i / 16][i % 16] + b[i];)");
    CHECK_THAT(uncoalesced(grade).text, mentions("destination"));
}
