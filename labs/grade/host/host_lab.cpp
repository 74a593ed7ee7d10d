#include "labs/grade/host/host_lab.h"

#include "base/files.h"
#include "base/is_there.h"
#include "base/text.h"
#include "labs/grade/goals.h"
#include "labs/grade/grader.h"
#include "labs/grade/headline.h"

#include <algorithm>

namespace ridgepoint::labs {
namespace {

// The string literal that follows each `opening`.
std::vector<std::string> literalsAfter(std::string_view text, std::string_view opening) {
    std::vector<std::string> found;
    for (std::size_t at = text.find(opening); at != std::string_view::npos; at = text.find(opening, at)) {
        at += opening.size();
        found.emplace_back(text.substr(at, text.find('"', at) - at));
    }
    return found;
}

void addCases(Grade& grade, const Lab& lab, const Report& report) {
    sim::RunResult all;
    for (const Case& each : lab.cases) grade.cases.push_back({.name = each.name});
    for (std::size_t index = 0; index < report.calls.size(); ++index) {
        const sim::RunResult& run = report.calls[index].run;
        CaseGrade& each = grade.cases[index];
        each.ran = true;
        each.correct = run.finished && run.faults.empty();
        each.faults = run.faults;
        if (!run.output.empty() && (grade.output.empty() || &each == grade.firstFailure()))
            grade.output = printedBy(run);
        all += {.faults = run.faults};
    }
    grade.faults = all.faults;
}

void addGoals(Grade& grade, const Lab& lab, const Report& report, const Facts& facts) {
    std::vector<Measure> measured;
    for (const CallReport& call : report.calls)
        for (const auto& [name, value] : call.measures) measured.push_back({name, "", {value}});
    for (std::size_t index = 0; index < lab.goals.size(); ++index)
        grade.goals[index] = judgeGoal(lab.goals[index], lab, {}, measured, facts);
}

std::string_view stepAfter(sim::FaultKind kind) {
    using enum sim::FaultKind;
    switch (kind) {
    case UseAfterFree: return "Find the pointer or reference that outlives what it points to.";
    case BadFree: return "Each allocation needs exactly one owner, who frees it once.";
    case Leak: return "Find the path on which the last pointer to that memory is lost.";
    case OutOfBounds: return "Check the index against the size.";
    case Timeout: return "Check that every loop ends, and that nothing prints without end.";
    case Assertion:
        return "The test's name is the rule that was broken. Print your state before the failing check; what you print "
               "is shown with the result.";
    case Exception: return "Find what throws, and whether the brief asks for a return value there instead.";
    default: return "Mend that and run again.";
    }
}

}  // namespace

void readHostTests(Lab& lab, const Facts& facts) {
    const std::filesystem::path file = lab.folder / "tests.cpp";
    if (!isThere(file)) throw ContentError({file}, "a host lab needs this file");
    const std::string tests = readTextFile(file);
    for (const std::string& name : literalsAfter(tests, "\nLAB_TEST(\"")) {
        if (std::ranges::find(lab.cases, name, &Case::name) != lab.cases.end())
            throw ContentError({file}, fmt::format("two tests are called \"{}\"", name));
        lab.cases.push_back({.name = name});
    }
    if (lab.cases.empty()) throw ContentError({file}, "a host lab needs a line that starts with LAB_TEST(\"name\")");

    std::vector<Measure> measured;
    for (const std::string& name : literalsAfter(tests, "lab::measure(\"")) measured.push_back({name, "", {1}});
    for (const Goal& goal : lab.goals) static_cast<void>(judgeGoal(goal, lab, {}, measured, facts));
}

Grade gradeHostSource(const Lab& lab, const std::string& source, const Facts& facts, const RunnerClient& runner) {
    Job job{.program =
                runner.compile({.language = lab.language, .text = source, .includeFolder = absolute(lab.folder)})};
    Grade grade{.ranOn = "this machine, under ASan and UBSan", .program = job.program, .goals = unjudgedGoals(lab)};
    if (job.program.compiled()) {
        for (const Case& each : lab.cases) job.calls.push_back({.test = each.name});
        const Report report = runner.run(job);
        addCases(grade, lab, report);
        if (grade.firstFailure() == nullptr) addGoals(grade, lab, report, facts);
        addVerdict(grade);
    }
    addHeadline(grade);
    if (!grade.faults.empty()) grade.nextStep = stepAfter(grade.faults[0].kind);
    grade.headline = replaced(grade.headline, "but not yet fast", "but a goal is missed");
    return grade;
}

}  // namespace ridgepoint::labs
