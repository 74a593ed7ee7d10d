#pragma once

#include "labs/sim/result.h"

namespace ridgepoint::labs {

// A test program's standard error, taken apart.
struct SanitizerReport {
    std::string printed;  // what came before any finding
    // On the user's innermost line in each stack: the access, the free, the allocation.
    std::optional<sim::Fault> fault;
};

[[nodiscard]] SanitizerReport readSanitizerReport(std::string_view errors);

}  // namespace ridgepoint::labs
