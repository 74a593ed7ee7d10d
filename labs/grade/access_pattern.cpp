#include "labs/grade/access_pattern.h"

#include "base/text.h"
#include "labs/sim/observers/request_cost.h"

#include <algorithm>

namespace ridgepoint::labs {
namespace {

using sim::Direction;
using sim::Space;

// The step from lane to lane, if at least half of the lanes take the same one.
std::optional<std::int64_t> usualStride(const std::vector<std::int64_t>& offsets) {
    std::map<std::int64_t, std::size_t> counts;
    for (std::size_t lane = 1; lane < offsets.size(); ++lane) ++counts[std::abs(offsets[lane] - offsets[lane - 1])];
    for (const auto& [stride, count] : counts)
        if (2 * count >= offsets.size()) return stride;
    return std::nullopt;
}

}  // namespace

const sim::WarpPicture* worstRequest(const sim::LineProfile& line, Space space, Direction direction) {
    for (const sim::WarpPicture& request : line.worstRequests)
        if (request.space == space && request.direction == direction) return &request;
    return nullptr;
}

std::vector<std::int64_t> activeOffsets(const sim::WarpPicture& request) {
    std::vector<std::int64_t> offsets;
    for (std::size_t lane = 0; lane < request.offsets.size(); ++lane)
        if ((request.activeLanes >> lane & 1U) != 0) offsets.push_back(request.offsets[lane]);
    return offsets;
}

CauseOfWaste causeOfWaste(const Traffic& traffic, const sim::LineProfile& line) {
    const sim::WarpPicture* request = worstRequest(line, traffic.space, traffic.direction);
    const bool fillsShared = line.counters.sharedStoreRequests > 0;
    const bool isGlobal = traffic.space == Space::Global;
    // Only a cp.async costs more than the sectors of its source addresses.
    if (isGlobal && request != nullptr && request->cost <= request->idealCost)
        return {"the copy's destination in shared memory splits the request",
                "That is a price of padding the tile, and is paid in L2 traffic; a swizzle avoids the gaps."};
    const std::string advice =
        isGlobal ? fmt::format("Let threadIdx.x run along the contiguous index{}.",
                               fillsShared ? "" : ", or go through a tile in shared memory")
                 : "Pad each row of the array, or swizzle its index, so that a warp's lanes fall in different banks.";
    const std::vector<std::int64_t> offsets =
        request != nullptr ? activeOffsets(*request) : std::vector<std::int64_t>{};
    const auto stride = usualStride(offsets);
    if (!stride) return {isGlobal ? "the lanes' addresses are scattered" : "different words share a bank", advice};
    if (*stride > request->bytesPerLane)
        return {fmt::format("neighbouring lanes are {} bytes apart", withThousands(*stride)), advice};
    const auto [first, last] = std::ranges::minmax(offsets);
    if (isGlobal && last - first == *stride * (std::ssize(offsets) - 1) && first % sim::sectorBytes != 0)
        return {fmt::format("the warp starts {} into a sector", counted(first % sim::sectorBytes, "byte")),
                "Start each warp's run on a multiple of 32 bytes, by padding the rows if need be."};
    if (!isGlobal) return {"the warp spans rows whose banks overlap", advice};
    return {
        "the warp is split over short runs in several rows",
        "Make the runs longer, or start each on a multiple of 32 bytes. Where a halo forces this, it costs little."};
}

}  // namespace ridgepoint::labs
