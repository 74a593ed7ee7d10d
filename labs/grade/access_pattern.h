#pragma once

#include "labs/grade/analysis.h"

// What the addresses of a line's worst warp say about its cost.
namespace ridgepoint::labs {

// Null if the line made no such request.
[[nodiscard]] const sim::WarpPicture* worstRequest(const sim::LineProfile& line, sim::Space space,
                                                   sim::Direction direction);
[[nodiscard]] std::vector<std::int64_t> activeOffsets(const sim::WarpPicture& request);

struct CauseOfWaste {
    std::string text;
    std::string advice;
};
// `traffic` is a wasteful part of the line's.
[[nodiscard]] CauseOfWaste causeOfWaste(const Traffic& traffic, const sim::LineProfile& line);

}  // namespace ridgepoint::labs
