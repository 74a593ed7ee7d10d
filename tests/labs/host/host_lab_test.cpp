#include "tests/labs/grade/grading.h"

#include "base/text.h"
#include "tests/support/variable.h"

using namespace ridgepoint;
using namespace ridgepoint::labs;
using namespace ridgepoint::test;
using sim::FaultKind;

namespace {

constexpr std::string_view labFile = R"(title = "T"
summary = "S"
topic = "cpp"
minutes = 5
language = "cpp"
[[goals]]
id = "small"
text = "Give at most 7"
measure = "result"
met = "measured <= 7"
shows = "it gives {{ measured }}"
advice = "Give less."
)";

// A lab made of data alone: each test calls `int work(int)` with its own number, and wants a positive result.
struct SmallLab {
    explicit SmallLab(int tests = 1, std::string_view toml = labFile) {
        std::string text = "#include <ridgepoint/lab_test.h>\n#include \"answer.cpp\"\n";
        for (int test = 0; test < tests; ++test)
            text +=
                fmt::format("LAB_TEST(\"test {0}\") {{ const int result = work({0}); lab::measure(\"result\", result); "
                            "lab::expect(result > 0, \"It gives %d.\", result); }}\n",
                            test);
        folder.write("small/tests.cpp", text);
        folder.write("small/lab.toml", toml);
        for (const char* name : {"brief.md", "solution.md", "starter.cpp", "solution.cpp"})
            folder.write(std::string("small/") + name, "");
        lab = readLab(folder.path() / "small", shippedFacts());
    }

    TemporaryFolder folder;
    Lab lab;
};

}  // namespace

TEST_CASE("A host lab made only of files has cases and goals") {
    const SmallLab small(2);
    const Grade passed =
        graded(small.lab, "int work(int) { std::puts(\"hello\"); return 7; }\nint main() { return 1; }");
    CHECK(passed.passed());
    CHECK(passed.cases.size() == 2);
    CHECK(passed.output == "hello\n");

    const Grade missed = graded(small.lab, "int work(int) { return 8; }");
    CHECK(missed.verdict == LabVerdict::Correct);
    CHECK(missed.goals.at(0).shown == "it gives 8");
}

TEST_CASE("A goal over a measure that no test gives is refused when the lab is read") {
    CHECK_THROWS_AS(SmallLab(1, replaced(std::string(labFile), "\"result\"", "\"speed\"")), ContentError);
}

TEST_CASE("Each kind of mistake in host code fails its case on the user's lines") {
    const std::string source = R"(#include <cassert>
#include <cstdlib>
#include <stdexcept>
#include <vector>
int work(int test) {
    int* four = new int[4]{1, 1, 1, 1};
    if (test == 0) return 1;
    if (test == 1) four[4] = 1;
    delete[] four;
    if (test == 2) return four[0];
    if (test == 3) delete[] four;
    if (test == 4) return test + 2147483647;
    if (test == 5) throw std::runtime_error("no room");
    if (test == 6) return std::vector<int>(2)[test];
    if (test == 7) assert(test < 7);
    if (test == 8) return work(test) + 1;
    if (test == 9) std::exit(0);
    if (test == 10) return -3;
    if (test == 11) return 1;
    while (true) usleep(1000);
})";
    const std::vector<sim::Fault> expected{
        {FaultKind::Leak, {6}, "Allocated on line 6"},
        {FaultKind::OutOfBounds, {6, 8}, "outside"},
        {FaultKind::UseAfterFree, {6, 9, 10}, "Freed on line 9"},
        {FaultKind::BadFree, {6, 9, 11}, "twice"},
        {FaultKind::UndefinedBehaviour, {12}, "overflow"},
        {FaultKind::Exception, {13}, "no room"},
        {FaultKind::Assertion, {14}, "size()"},
        {FaultKind::Assertion, {15}, "test < 7"},
        {FaultKind::StackOverflow, {}, "stack"},
        {FaultKind::Crash, {}, "status 0"},
        {FaultKind::Assertion, {}, "It gives -3."},
    };
    const Grade grade = graded(SmallLab(14).lab, source);
    REQUIRE(grade.verdict == LabVerdict::Incorrect);
    for (std::size_t index = 0; index < expected.size(); ++index) {
        CAPTURE(index);
        const sim::Fault& fault = grade.cases[index].faults.at(0);
        CHECK_FALSE(grade.cases[index].correct);
        CHECK(fault.kind == expected[index].kind);
        CHECK_THAT(fault.message, mentions(expected[index].message));
        if (!expected[index].lines.empty()) CHECK(fault.lines == expected[index].lines);
    }
    CHECK(grade.cases[11].correct);
    CHECK(grade.cases[12].faults.at(0).kind == FaultKind::Timeout);
    CHECK(grade.cases[12].faults[0].lines == std::vector{20});
    CHECK_FALSE(grade.cases[13].ran);
}

TEST_CASE("A compiler's error is put on the user's line that caused it") {
    const auto [source, line, words] = GENERATE(table<std::string, int, std::string>({
        {"int work(int) {\n    return missing;\n}", 2, "missing"},
        {"#include <memory>\nstruct S { S() = delete; };\nint work(int) {\n    std::make_unique<S>();\n    return "
         "1;\n}",
         4, "deleted"},
        {"\nint work(int, int) { return 1; }", 2, "in the lab's tests"},
        {"int helper();\nint work(int) {\n    return helper();\n}", 3, "undefined reference"},
        {"#include <absent.h>", 1, "absent.h"},
    }));
    const Grade grade = graded(SmallLab().lab, source);
    CAPTURE(source);
    REQUIRE(grade.verdict == LabVerdict::DoesNotCompile);
    CHECK(grade.program.diagnostics.at(0).line == line);
    CHECK_THAT(grade.program.diagnostics[0].message, mentions(words));
}

TEST_CASE("A compiler that lacks its sanitizers is no verdict on code that speaks of memory") {
    const TemporaryFolder tools;
    const auto compiler = tools.write("g++", R"(#!/bin/sh
echo "./answer.cpp:1:21: warning: unused variable 'memory'" >&2
echo "/usr/bin/ld: cannot find -lasan: No such file or directory" >&2
exit 1
)");
    permissions(compiler, std::filesystem::perms::owner_all);
    const SmallLab small;
    const Variable path("PATH", tools.path());
    CHECK_THROWS_WITH(graded(small.lab, "int work(int) { int memory; return 1; }"),
                      mentions("no verdict on your code"));
}

TEST_CASE("Endless output and endless allocation are stopped") {
    const Grade grade = graded(SmallLab(2).lab, R"(int work(int test) {
    while (test == 0) std::memset(new char[64 << 20], 1, 64 << 20);
    while (true) std::puts("again");
})");
    CHECK_THAT(grade.cases[0].faults.at(0).message, mentions("out of memory"));
    CHECK_THAT(grade.cases[1].faults.at(0).message, mentions("too much output"));
    CHECK(grade.output.size() < 70'000);
}

TEST_CASE("Too much text on standard error ends the run as too much output does") {
    const Grade grade = graded(SmallLab(2).lab, R"(int work(int) {
    for (int line = 0; line < 20000; ++line) std::fputs("again\n", stderr);
    return 1;
})");
    CHECK_THAT(grade.cases.at(0).faults.at(0).message, mentions("too much output"));
    CHECK(grade.cases.at(1).faults.empty());
}

TEST_CASE("A host program leaves no file and no process behind") {
    const Grade grade = graded(SmallLab().lab, R"(int work(int) {
    std::fclose(std::fopen("litter", "w"));
    const int child = fork();
    if (child == 0) {
        setsid();
        sleep(60);
        _exit(0);
    }
    char folder[1000];
    std::printf("%d\n%s", child, getcwd(folder, sizeof folder));
    return 1;
})");
    REQUIRE(grade.passed());
    const std::vector<std::string> printed = split(grade.output, '\n');
    CHECK_FALSE(std::filesystem::exists(printed.at(1)));
    CHECK_FALSE(std::filesystem::exists("/proc/" + printed[0]));
}
