#pragma once

#include <cerrno>
#include <string>
#include <system_error>

namespace ridgepoint {

// What errno holds: "No space left on device".
[[nodiscard]] inline std::string lastSystemError() { return std::generic_category().message(errno); }

}  // namespace ridgepoint
