#pragma once

#include "app/cli/command.h"
#include "app/study/interviews/mock.h"

namespace ridgepoint::cli {

[[nodiscard]] Json mockJson(const Mock& mock);
[[nodiscard]] Reply reportReply(const Call& call, const Mock& mock);
[[nodiscard]] std::string stepHeading(const Call& call, const Mock& mock);
// The heading, and what the step in hand asks.
[[nodiscard]] Reply stepReply(const Call& call, const Mock& mock);

}  // namespace ridgepoint::cli
