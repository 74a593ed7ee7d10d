#pragma once

#include "labs/sim/launch.h"

#include <string>

// A profile's figures, as both the window and the command line write them.
namespace ridgepoint {

// "88%", or "<1%". Only the whole is 100%.
[[nodiscard]] std::string shareText(double share);
// Of a grid or a block: "4,096", "32 × 8".
[[nodiscard]] std::string shapeText(const sim::Dim3& shape);

}  // namespace ridgepoint
