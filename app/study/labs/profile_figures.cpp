#include "app/study/labs/profile_figures.h"

#include "base/percent.h"
#include "base/text.h"

#include <fmt/core.h>

namespace ridgepoint {

std::string shareText(double share) { return share > 0 && share < 0.01 ? "<1%" : percentText(share); }

std::string shapeText(const sim::Dim3& shape) {
    if (shape.z > 1) return fmt::format("{} × {} × {}", shape.x, shape.y, shape.z);
    return shape.y > 1 ? fmt::format("{} × {}", shape.x, shape.y) : withThousands(shape.x);
}

}  // namespace ridgepoint
