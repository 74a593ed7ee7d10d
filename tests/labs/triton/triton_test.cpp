#include "tests/labs/grade/grading.h"

#include "base/text.h"
#include "labs/compile/listing.h"

using namespace ridgepoint;
using namespace ridgepoint::labs;
using namespace ridgepoint::test;
using sim::FaultKind;

namespace {

// The vector add on its first case, of 1,000 elements, or on that many.
Lab oneCase(std::int64_t elements = 1000) {
    Lab lab = shippedLab("triton-vector-add");
    lab.id = "small-triton";
    lab.goals.clear();
    lab.cases.resize(1);
    lab.cases[0].measured = true;
    for (CaseArgument& argument : lab.cases[0].arguments) {
        argument.scalar = static_cast<double>(elements);
        if (argument.role != Role::Scalar) argument.shape = {elements};
    }
    return lab;
}

// In the solution the loads are on lines 9 and 10, the store is on 11, and solve's body starts on 15.
std::string solutionWith(std::string_view from, std::string_view to) {
    const std::string solution = oneCase().solution;
    REQUIRE(solution.find(from) != std::string::npos);
    return replaced(solution, from, to);
}

std::string solveStartingWith(const std::string& statement) {
    return solutionWith("    BLOCK = 1024\n", "    " + statement + "\n    BLOCK = 1024\n");
}

// Any lab, in Triton, on its first three cases. Small integers make a product exact in every precision.
Lab inTriton(const std::string& id) {
    Lab lab = shippedLab(id);
    lab.language = Language::Triton;
    lab.id = "ordinary-" + id;
    lab.goals.clear();
    lab.cases.resize(3);
    lab.cases[0].measured = true;
    if (id == "tiled-matmul")
        for (Case& each : lab.cases)
            for (CaseArgument& argument : each.arguments) argument.values = {Distribution::Kind::Integers, {-8, 8}};
    return lab;
}

}  // namespace

TEST_CASE("Triton as people write it is right and raises no fault") {
    for (const auto& folder : filesIn(sourcePath("tests/labs/triton/programs")))
        for (const auto& file : filesIn(folder)) {
            const Grade grade = graded(inTriton(folder.filename()), readTextFile(file));
            CAPTURE(file, grade.headline);
            CHECK(grade.correct());
        }
}

TEST_CASE("A size that is a multiple of 16 gets vector loads and any other does not") {
    // 2,048 floats are 64 warp requests of 128 bytes, or 16 of 512. Both cover 256 sectors.
    const auto [elements, requests] = GENERATE(table<int, int>({{2048, 16}, {2047, 64}}));
    const Lab lab = oneCase(elements);
    const Grade grade = graded(lab, lab.solution);
    REQUIRE(grade.passed());
    for (const int line : {9, 10}) CHECK(grade.profile->run.lines.at(line).counters.globalLoadRequests == requests);
    CHECK(grade.profile->run.lines.at(11).counters.globalStoreRequests == requests);
    CHECK(grade.profile->run.counters.globalBytesTouchedByStores == 256 * 32);
    CHECK(grade.profile->kernels.at(0).block.x == 128);
    CHECK(grade.profile->kernels.at(0).resources.registers > 0);
    CHECK(std::ranges::any_of(ptxListing(grade.program), [](const ListingLine& line) {
        return line.sourceLine == 11 && line.text.find("st.global") != std::string::npos;
    }));
}

TEST_CASE("What Triton or Python cannot compile is named on its line") {
    const auto [from, to, line, words] = GENERATE(table<std::string, std::string, int, std::string>({
        {"offsets < n", "offsets < n)", 8, "unmatched"},
        {"tl.arange(0, BLOCK)", "tl.arange(0, 1000)", 7, "power of 2"},
        {"x + y", "x + z", 11, "z is not defined"},
        {"x + y, mask=inside)\n", "twice(x), mask=inside)\n@triton.jit\ndef twice(x):\n    return tl.sum(x, 3)\n", 14,
         "axis"},
        {"import triton\n", "import absent_package\n", 1, "absent_package"},
        {"def solve(a, b, out, n)", "def solve(a, b, out)", 14, "def solve(a, b, out, n)"},
        {"def solve", "def solution", 0, "no function solve"},
    }));
    const Grade grade = graded(oneCase(), solutionWith(from, to));
    CAPTURE(to);
    REQUIRE(grade.verdict == LabVerdict::DoesNotCompile);
    CHECK(grade.program.diagnostics.at(0).line == line);
    CHECK_THAT(grade.program.diagnostics[0].message, mentions(words));
}

TEST_CASE("What goes wrong in solve fails the lab on its line") {
    const auto [statement, kind, words] = GENERATE(table<std::string, FaultKind, std::string>({
        {"n // 0", FaultKind::Exception, "ZeroDivisionError"},
        {"out.copy_(a + b)", FaultKind::Exception, "needs real PyTorch"},
        {"import torch; torch.add(a, b, out=out)", FaultKind::Exception, "torch.add needs real PyTorch"},
        {"import torch.nn.functional as F; F.relu(a)", FaultKind::Exception, "relu needs real PyTorch"},
        {"a.zero_()", FaultKind::ReadOnly, "must stay unchanged"},
        {"out.new_empty(2**40)", FaultKind::OutOfBounds, "Check the size"},
        {"[a.tolist() for _ in range(99)]", FaultKind::WrongSide, "between Python and the GPU"},
        {"add[(1, 70000)](a, b, out, n, 1024)", FaultKind::InvalidLaunch, "65"},
        {"import ctypes; ctypes.string_at(8)", FaultKind::Crash, "signal 11"},
        {"open('large', 'wb').truncate(2**28)", FaultKind::Exception, "File too large"},
        {"while True: print('again')", FaultKind::Timeout, ""},
    }));
    const Grade grade = graded(oneCase(), solveStartingWith(statement));
    CAPTURE(statement, grade.headline);
    REQUIRE(grade.verdict == LabVerdict::Incorrect);
    CHECK(grade.faults.at(0).kind == kind);
    CHECK(grade.faults[0].lines == std::vector{15});
    CHECK_THAT(grade.faults[0].message, mentions(words));
    CHECK(grade.output.size() < 70'000);
}

TEST_CASE("A Triton solve leaves no file and no process behind") {
    const Grade grade = graded(oneCase(), solveStartingWith("import os, subprocess; open('litter', 'w'); print("
                                                            "subprocess.Popen(['setsid', 'sleep', '60']).pid); "
                                                            "print(os.path.abspath('litter'))"));
    REQUIRE(grade.correct());
    const std::vector<std::string> printed = split(grade.output, '\n');
    CHECK_FALSE(std::filesystem::exists("/proc/" + printed.at(0)));
    CHECK_THAT(printed.at(1), mentions("litter"));
    CHECK_FALSE(std::filesystem::exists(printed[1]));
}

TEST_CASE("The memory of the processes that a Triton solve starts counts for it") {
    // Twenty processes hold the same 256 MiB, which is over the limit in all and costs this machine little.
    const std::string holders = "import os, time; held = b'x' * 2**28; any(os.fork() == 0 for _ in range(19)); "
                                "time.sleep(30); os._exit(0)";
    const Grade grade =
        graded(oneCase(), solveStartingWith(fmt::format("import subprocess, sys; "
                                                        "subprocess.run([sys.executable, '-c', \"{}\"])",
                                                        holders)));
    CHECK_THAT(grade.faults.at(0).message, mentions("out of memory"));
}

TEST_CASE("Leaving Python with status 0 is no pass even after a right launch") {
    const std::string leave = GENERATE("import sys; sys.exit(0)", "import os; os._exit(0)");
    const Lab lab = oneCase();
    const Grade grade = graded(lab, lab.solution + "    " + leave + "\n");
    CHECK_FALSE(grade.correct());
    CHECK(grade.faults.at(0).kind == FaultKind::Crash);
}

TEST_CASE("A fault stays though solve catches what it raises") {
    const Grade grade = graded(oneCase(), solveStartingWith("try: a.zero_()\n    except BaseException: pass"));
    CHECK_FALSE(grade.correct());
}

TEST_CASE("A kernel's fault is on the Python line of the access") {
    const Grade grade = graded(oneCase(), solutionWith("b + offsets, mask=inside", "b + offsets"));
    CHECK(grade.faults.at(0).kind == FaultKind::OutOfBounds);
    CHECK(grade.faults[0].lines == std::vector{10});
    CHECK_THAT(grade.nextStep, mentions("mask"));
}

TEST_CASE("A cached kernel is not reused once a decorator has moved its lines") {
    const Lab lab = oneCase();
    REQUIRE(graded(lab, lab.solution).passed());
    const Grade moved = graded(lab, solutionWith("@triton.jit\n", "@triton.jit(\n)\n"));
    CHECK(moved.profile.value().run.lines.at(12).counters.globalStoreRequests > 0);
}

TEST_CASE("Threads of one program race where one loads what another has just stored") {
    const std::string reload = "x + y, mask=inside)\n"
                               "    #BARRIER\n"
                               "    turned = tl.program_id(0) * BLOCK + BLOCK - 1 - tl.arange(0, BLOCK)\n"
                               "    if tl.sum(tl.load(out + turned)) == 0.125: tl.store(out, 0.0)\n";
    const std::string source = solutionWith("x + y, mask=inside)\n", reload);
    const Grade racing = graded(oneCase(1024), source);
    CHECK(std::ranges::count(racing.faults, FaultKind::Race, &sim::Fault::kind) == 1);
    CHECK(graded(oneCase(1024), replaced(source, "#BARRIER", "tl.debug_barrier()")).correct());
}

TEST_CASE("What Python and kernels print comes back in order") {
    std::string source = solveStartingWith("print('shape', tuple(a.shape), a.dtype)");
    source = replaced(source, "    inside =", "    tl.device_print('n is', n)\n    inside =") + "    print('done')\n";
    const Grade grade = graded(oneCase(), source);
    CHECK(grade.passed());
    CHECK(grade.output.starts_with("shape (1000,) torch.float32\npid (0, 0, 0)"));
    CHECK(grade.output.ends_with("n is: 1000\ndone\n"));
}

TEST_CASE("An autotuned kernel must be right with every config") {
    std::string source = solutionWith("@triton.jit", "@triton.autotune([triton.Config({'BLOCK': size}) for size in "
                                                     "(1024, 256)], key=['n'])\n@triton.jit");
    // The grid is still sized for 1,024.
    const Grade grade = graded(oneCase(), replaced(source, ", BLOCK=BLOCK", ""));
    CHECK_FALSE(grade.correct());
    CHECK_THAT(grade.headline, mentions("autotuned to BLOCK=256"));
}

TEST_CASE("An autotuned kernel that adds to its output needs that output reset between trials") {
    const std::string source = readTextFile(sourcePath("tests/labs/triton/programs/reduce-sum/atomics.py"));
    const Grade grade = graded(inTriton("reduce-sum"), replaced(source, ", reset_to_zero=[\"out\"]", ""));
    CHECK_THAT(grade.headline, mentions("autotuned to"));
    CHECK_FALSE(grade.correct());
}

TEST_CASE("The autotuner passes over a config that does not compile and counts one launch") {
    std::string source = solutionWith("@triton.jit", "@triton.autotune([triton.Config({'BLOCK': size}) for size in "
                                                     "(64, 1024)], key=['n'])\n@triton.jit");
    source = replaced(source, "    inside =", "    tl.static_assert(BLOCK > 64)\n    inside =");
    const Grade grade = graded(oneCase(), replaced(source, ", BLOCK=BLOCK", ""));
    REQUIRE(grade.passed());
    CHECK(grade.profile->kernels.at(0).launches == 1);
}
