#pragma once

#include "app/cli/command.h"
#include "app/study/interviews/companies.h"

namespace ridgepoint::cli {

[[nodiscard]] Reply loopReply(const Call& call, const Loop& loop);
[[nodiscard]] Reply roundsReply(const Call& call, const Loop& loop);
[[nodiscard]] Reply bankReply(const Call& call, const Loop& loop);
[[nodiscard]] Reply askedReply(const Call& call, const Company& company);

}  // namespace ridgepoint::cli
