#pragma once

#include "base/content_error.h"
#include "drills/language/facts.h"
#include "drills/problem.h"
#include "labs/compile/program.h"

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace ridgepoint::labs {

// How the elements of an input are drawn.
struct Distribution {
    enum class Kind { Uniform, Normal, Integers, NonzeroIntegers, SortedIntegers, Permutation, List };

    Kind kind = Kind::Uniform;
    std::vector<double> numbers{};  // the range; the mean and deviation; or the list, which repeats
    std::vector<double> rowOffsets{};  // added to one row after another; the list repeats
};

enum class Role { Input, Output, InOut, Scalar };

// One argument of `solve` in one case.
struct CaseArgument {
    std::string name;
    Element element = Element::F32;
    Role role = Role::Scalar;
    std::vector<std::int64_t> shape{};  // of a buffer, outermost first
    Distribution values{};  // of an input
    double scalar = 0;

    [[nodiscard]] bool isChecked() const { return role == Role::Output || role == Role::InOut; }
};

struct Case {
    std::string name;  // "rows = 33, cols = 1", and its note if it has one
    std::map<std::string, double> sizes;
    std::vector<CaseArgument> arguments;
    bool measured = false;  // the goals must hold on it
};

// The expressions are over the measures of a run, the case's sizes and the lab's `let`.
struct Goal {
    std::string id;
    std::string text;  // plain
    bool required = true;
    PlacedText measure{};  // `met` and `shows` know its value as `measured`
    PlacedText met{};
    PlacedText shows{};
    std::string advice{};  // plain; for when it is missed
};

// Asked before the first run. Its text is plain.
struct Prediction {
    std::string id;
    std::string prompt;
    AnswerKey key;
    std::vector<std::string> steps;
};

// One choice where the user must name why the starter is slow. Its text is plain.
struct SuspectedCause {
    std::string id;
    std::string text;
    bool isRight = false;
    std::string because;  // what in the starter's profile shows it, or rules it out
};

struct Lab {
    std::string id;
    PlacedText topic;
    std::string title;
    std::string summary;  // one plain sentence
    int minutes = 0;
    Language language = Language::Cuda;
    std::filesystem::path folder;
    std::vector<Goal> goals;

    // Markdown, with the figures filled in. Pictures are in `folder`.
    std::string brief;
    std::vector<std::string> hints;  // from a nudge to the answer
    std::string reasoning;  // behind the solution
    std::string closingQuestion;  // to answer aloud
    std::string closingAnswer;

    std::vector<Prediction> predictions;
    std::vector<SuspectedCause> causes;  // none, or several of which one is right
    std::string starter;
    std::string solution;
    std::string reference;  // CUDA that computes each output and its tolerance
    std::vector<SolveParameter> parameters;
    std::vector<std::pair<std::string, PlacedText>> lets;
    std::vector<Case> cases;
    std::int64_t warpInstructions = 0;  // the most that one case may run
};

// The folder's name is the id. Nothing outside it is read, and nothing is compiled or run.
// Throws a ContentError for the first thing that is wrong with it.
[[nodiscard]] Lab readLab(const std::filesystem::path& folder, const Facts& facts);

}  // namespace ridgepoint::labs
