#pragma once

#include "base/content_error.h"

namespace ridgepoint {

// Throws unless `name` is an SVG file of `folder` that refers to nothing outside itself: to draw one that does would
// read other files.
void checkPicture(const std::filesystem::path& folder, const PlacedText& name);

}  // namespace ridgepoint
