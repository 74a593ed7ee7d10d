#pragma once

#include "labs/compile/program.h"

#include <string_view>

namespace ridgepoint::labs {

// From the log of g++ or clang++. An error in a header or in the tests goes on the user's line that led to it.
[[nodiscard]] std::vector<Diagnostic> hostDiagnosticsIn(std::string_view log);

}  // namespace ridgepoint::labs
