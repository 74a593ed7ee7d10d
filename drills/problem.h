#pragma once

#include "drills/drill.h"
#include "drills/language/facts.h"
#include "drills/language/quantity.h"

#include <cstdint>
#include <string>
#include <vector>

namespace ridgepoint {

// What a typed number is held against.
struct AnswerKey {
    struct Slip {
        Quantity value;
        std::string says;
    };

    Quantity value;
    std::string unit;  // printed beside the box
    double tolerance = 0;
    std::vector<Slip> slips{};

    // Whether `given` lies within the tolerance of `target`.
    [[nodiscard]] bool isClose(double given, double target) const;
};

// One draw of a drill. All its text is plain, not Markdown.
struct Problem {
    std::string id;  // "DRILL@SEED": enough to draw it again
    std::string drill;
    std::string prompt;
    AnswerKey key;
    std::vector<std::string> steps;
    std::vector<std::string> sources;  // "H100 SXM: https://…", for each fact sheet drawn
};

// The same seed gives the same problem on every machine.
[[nodiscard]] Problem drawProblem(const Drill& drill, const Facts& facts, std::uint64_t seed);

}  // namespace ridgepoint
