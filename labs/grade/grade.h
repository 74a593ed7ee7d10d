#pragma once

#include "labs/grade/gpu/gpu_run.h"
#include "labs/grade/profile.h"

#include <optional>
#include <string>
#include <vector>

namespace ridgepoint::labs {

// Where an output is wrong, small enough to draw. Each cell covers a rectangle of the output;
// a vector is folded into rows of `columns` elements.
struct MismatchMap {
    enum class Cell : std::uint8_t { Right, Wrong, Unwritten, Outside };

    std::int64_t rows = 0;  // of elements
    std::int64_t columns = 0;
    int height = 0;  // in cells, at most 64
    int width = 0;
    std::vector<Cell> cells;  // row by row
};

struct Mismatch {
    std::string argument;
    std::vector<std::int64_t> shape;
    std::int64_t wrongCount = 0;  // with those never written
    std::int64_t unwrittenCount = 0;
    std::vector<std::int64_t> position;  // of the first wrong element
    double value = 0;
    double expected = 0;
    double tolerance = 0;
    std::string message;  // all of the above in words
    MismatchMap map;
};

struct CaseGrade {
    std::string name;
    bool ran = false;  // the cases after one that never ends are not run
    bool correct = false;
    std::optional<Mismatch> mismatch;
    std::vector<sim::Fault> faults;
};

struct GoalGrade {
    std::string id;
    std::string text;
    bool required = true;
    bool met = false;  // only ever in a correct run
    std::optional<double> measured;  // empty where the run gave nothing to measure
    std::string shown;  // "4.5 times the least traffic"
    std::string advice;  // where it was missed
};

enum class LabVerdict { DoesNotCompile, Incorrect, Correct, Passed };

struct Grade {
    LabVerdict verdict = LabVerdict::DoesNotCompile;
    std::string headline;  // the verdict with its first cause, plain
    std::string nextStep;  // may be empty
    std::string ranOn;  // "the simulator (H100 SXM)"
    CompiledProgram program;  // with the compiler's diagnostics; see labs/compile/listing.h
    std::vector<CaseGrade> cases;
    std::vector<GoalGrade> goals;
    std::vector<sim::Fault> faults;  // of all cases, each once
    std::string output;  // what the first failing case printed, or else the first that printed
    std::optional<Profile> profile;  // of the first measured case, if it ran to its end
    std::string profiledCase;
    std::optional<GpuRun> onGpu;  // with any backend but the simulator
    // False where the GPU hung or faulted, or the simulator could not count the goals: shown, and never recorded.
    bool counts = true;

    [[nodiscard]] bool correct() const { return verdict >= LabVerdict::Correct; }
    [[nodiscard]] bool passed() const { return verdict == LabVerdict::Passed; }
    // Null if no case failed.
    [[nodiscard]] const CaseGrade* firstFailure() const;
};

}  // namespace ridgepoint::labs
