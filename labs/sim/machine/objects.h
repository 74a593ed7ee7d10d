#pragma once

#include "labs/sim/machine/address_map.h"
#include "labs/sim/machine/block.h"

namespace ridgepoint::sim {

// What an address points into, and where.
struct Target {
    Space space = Space::Generic;  // Generic: nothing
    std::byte* bytes = nullptr;  // of the buffer, the block's shared memory or lane 0's stack
    std::uint8_t* written = nullptr;  // alongside; null if all of it is
    const Buffer* buffer = nullptr;
    std::int64_t offset = 0;  // these three are from `bytes`
    std::int64_t objectStart = 0;
    std::int64_t objectEnd = 0;
    Block* otherBlock = nullptr;  // of the cluster, if the shared memory is not the warp's own

    [[nodiscard]] Block& ownerSeenBy(const Warp& warp) const {
        return otherBlock != nullptr ? *otherBlock : warp.block;
    }
    [[nodiscard]] bool holds(std::int64_t from, std::int64_t to) const {
        return offset + from >= objectStart && offset + to <= objectEnd;
    }
};

// For an address in another block, or a plain one, which is in whichever array holds it or last starts before it.
[[nodiscard]] Target unusualSharedTarget(Warp& warp, Address address);

[[nodiscard]] inline Target sharedTarget(Warp& warp, Address address) {
    const std::uint32_t number = addresses::sharedArrayOf(address);
    if (number >= warp.run.sharedArrays.size()) return unusualSharedTarget(warp, address);
    const SharedArray& array = warp.run.sharedArrays[number];
    return {.space = Space::Shared,
            .bytes = warp.block.shared.data(),
            .written = warp.block.sharedWritten.data(),
            .offset = addresses::sharedOffsetOf(address),
            .objectStart = array.start,
            .objectEnd = array.start + array.size};
}

// For an address that is in no buffer.
[[nodiscard]] Target otherTarget(Warp& warp, Space space, Address address);

// `space` is the instruction's. An address that is not of that space points to nothing.
[[nodiscard]] inline Target targetOf(Warp& warp, Space space, Address address) {
    if (space == Space::Shared) return sharedTarget(warp, address);
    Buffer* buffer = space == Space::Local ? nullptr : warp.run.memory.find(address);
    if (buffer == nullptr) return otherTarget(warp, space, address);
    return {.space = space == Space::Constant ? space : Space::Global,
            .bytes = buffer->bytes.data(),
            .written = buffer->written.empty() ? nullptr : buffer->written.data(),
            .buffer = buffer,
            .offset = static_cast<std::int64_t>(address - buffer->address),
            .objectEnd = std::ssize(buffer->bytes)};
}

// The user's name for the global buffer or the shared array that holds byte `offset`.
[[nodiscard]] std::string objectName(const Run& run, Space space, const Buffer* buffer, std::int64_t offset);
// "in[1000]", or "byte 64 of tile".
[[nodiscard]] std::string describePlace(const Run& run, Space space, const Buffer* buffer, std::int64_t offset);

// Ends the run. `action` is such as "thread (0,0,0) of block (0,0,0) reads".
[[noreturn]] void failOutOfBounds(Warp& warp, int line, const std::string& action, Address address,
                                  const Target& target);

}  // namespace ridgepoint::sim
