#include "tests/labs/grade/grading.h"

#include "base/names.h"
#include "base/text.h"

using namespace ridgepoint;
using namespace ridgepoint::labs;
using namespace ridgepoint::test;

namespace {

constexpr std::string_view failsWith = "Fails with ";

// Within the limit that a user gets, except under the sanitizers, where the simulator is many times slower.
Grade gradedInTime(const Lab& lab, const std::string& source) {
    RunnerClient runner;
#ifdef __SANITIZE_ADDRESS__
    runner.timeLimit *= 5;
#endif
    return graded(lab, source, runner);
}

// What an answer's comment says after those words, up to the colon.
std::string statedReason(const std::string& source) {
    const std::size_t found = source.find(failsWith);
    REQUIRE(found != std::string::npos);
    const std::size_t start = found + failsWith.size();
    return source.substr(start, source.find(':', start) - start);
}

// The reason that the user is given first.
std::string firstReason(const Grade& grade) {
    if (grade.verdict == LabVerdict::DoesNotCompile) return "compile error";
    if (const CaseGrade* failure = grade.firstFailure()) {
        if (!failure->faults.empty()) return std::string(faultName(failure->faults[0].kind));
        return failure->mismatch->unwrittenCount == failure->mismatch->wrongCount ? "unwritten" : "mismatch";
    }
    const auto missed =
        std::ranges::find_if(grade.goals, [](const GoalGrade& goal) { return goal.required && !goal.met; });
    return missed == grade.goals.end() ? "nothing" : "goal " + missed->id;
}

void checkStarterAndSolution(const Lab& lab) {
    const Grade starter = gradedInTime(lab, lab.starter);
    const Grade solution = gradedInTime(lab, lab.solution);
    CAPTURE(starter.headline, solution.headline);
    CHECK(starter.program.compiled());
    CHECK_FALSE(starter.passed());
    CHECK(solution.passed());
    CHECK(solution.program.diagnostics.empty());
    for (const GoalGrade& goal : solution.goals) {
        CAPTURE(goal.id, goal.shown);
        CHECK(goal.met);
    }
}

void checkAnswers(const Lab& lab) {
    CHECK_FALSE(filesIn(lab.folder / "right").empty());
    for (const auto& file : filesIn(lab.folder / "right")) {
        const Grade grade = gradedInTime(lab, readTextFile(file));
        CAPTURE(file, grade.headline);
        CHECK(grade.passed());
    }
    CHECK(filesIn(lab.folder / "wrong").size() >= 2);
    for (const auto& file : filesIn(lab.folder / "wrong")) {
        const std::string source = readTextFile(file);
        const Grade grade = gradedInTime(lab, source);
        CAPTURE(file, grade.headline);
        CHECK_FALSE(grade.passed());
        CHECK(firstReason(grade) == statedReason(source));
    }
}

void checkSteps(const Lab& lab) {
    for (const auto& file : filesIn(lab.folder / "steps")) {
        const std::string source = readTextFile(file);
        const Grade grade = gradedInTime(lab, source);
        CAPTURE(file, grade.headline);
        CHECK(grade.correct());
        CHECK(firstReason(grade) == (source.find(failsWith) == std::string::npos ? "nothing" : statedReason(source)));
    }
}

}  // namespace

// Hidden, since CTest runs it once for each lab: grade_tests [shipped-labs] -c ID
TEST_CASE("A lab's starter fails and right answers pass and each wrong one fails for its stated reason",
          "[.][shipped-labs]") {
    for (const auto& folder : filesIn(shippedDataFolder() / "labs")) {
        DYNAMIC_SECTION(folder.filename().string()) {
            const Lab lab = readLab(folder, shippedFacts());
            CHECK(lab.hints.size() == 3);
            CHECK_FALSE(lab.predictions.empty());
            checkStarterAndSolution(lab);
            checkAnswers(lab);
            checkSteps(lab);
        }
    }
}
