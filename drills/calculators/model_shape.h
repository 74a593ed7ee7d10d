#pragma once

#include "drills/language/facts.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace ridgepoint {

// Counts of weights, for the language model alone. All are whole and below 2^53, so a double holds them exactly.
struct ParameterCount {
    double total = 0;
    double active = 0;  // without the routed experts that a token does not visit
    double vocabularyTable = 0;  // one of them: vocabulary × hidden
    bool isTied = false;  // the output head is the input embedding
    double experts = 0;  // routed, in a layer
    double activeExperts = 0;
    std::vector<std::pair<std::string, double>> parts{};  // what adds up to the total, where it is known
};

// A decoder, as far as its memory and arithmetic go. 0 stands for a size that it lacks or that is not known.
struct ModelShape {
    std::string name;
    std::string source{};
    std::int64_t layers = 0;
    std::int64_t hidden = 0;
    std::int64_t heads = 0;
    std::int64_t kvHeads = 0;
    std::int64_t headDim = 0;  // of a query or key, its rotary part included
    std::int64_t valueDim = 0;
    std::int64_t latent = 0;  // multi-head latent attention caches this and `ropeDim`, not keys and values
    std::int64_t ropeDim = 0;
    std::int64_t window = 0;
    std::int64_t windowedLayers = 0;
    std::int64_t longestContext = 0;
    std::optional<ParameterCount> parameters{};
    std::vector<std::string> notes{};
};

// From a sheet of models.toml.
[[nodiscard]] ModelShape modelOfSheet(const FactSheet& sheet);

}  // namespace ridgepoint
