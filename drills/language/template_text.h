#pragma once

#include "base/content_error.h"
#include "drills/language/expression.h"

#include <string>

namespace ridgepoint {

// Replaces each {{ expression }} or {{ expression | unit }} by its value, and {{ sheet }} by the sheet's name.
// A bad one throws a ContentError with its own line.
[[nodiscard]] std::string filled(const PlacedText& text, const Scope& scope);

// evaluate(), with the file and line in any error.
[[nodiscard]] Quantity evaluateAt(const PlacedText& expression, const Scope& scope);

}  // namespace ridgepoint
