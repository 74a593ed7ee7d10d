#include "app/study/practice/problem_id.h"

#include "base/error.h"
#include "base/text.h"

#include <random>

namespace ridgepoint {

ProblemId readProblemId(std::string_view text) {
    const auto parts = split(text, '@');
    const auto seed = parseNumber<std::uint64_t>(parts.back());
    if (parts.size() != 2 || parts.front().empty() || !seed)
        throw badInput("\"{}\" is not a problem. Give the id that came with it, such as ridge-point@42.", text);
    return {parts.front(), *seed};
}

std::uint64_t freshSeed() {
    constexpr std::uint64_t range = 1'000'000;  // short enough to type
    return std::random_device()() % range;
}

}  // namespace ridgepoint
