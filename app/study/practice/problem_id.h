#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace ridgepoint {

// "ridge-point@42": the id of a drill, chain or recall card, and the seed of its numbers.
struct ProblemId {
    std::string card;
    std::uint64_t seed = 0;
};

[[nodiscard]] ProblemId readProblemId(std::string_view text);
[[nodiscard]] std::uint64_t freshSeed();

}  // namespace ridgepoint
