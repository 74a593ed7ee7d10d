#include "labs/sim/observers/pending_copies.h"

namespace ridgepoint::sim {
namespace {

// Past this, a warp's copies land as if it had waited for them.
constexpr std::size_t mostPendingCopies = 4096;

}  // namespace

void PendingCopies::Copy::land(const Warp& warp, LaneMask due, CellChecker& shared, std::uint64_t now) {
    shared.enter(Record(now, warp.index * warpSize, Touch::Write, line), due, offset, offsets, size);
    lanes &= ~due;
}

void PendingCopies::start(const Block& block) {
    m_warps.resize(block.warps().size());
    for (WarpCopies& copies : m_warps) copies.pending.clear();
}

void PendingCopies::add(const Warp& warp, const Access& access, std::uint64_t chunks, CellChecker shared,
                        std::uint64_t now) {
    WarpCopies& copies = m_warps[warp.index];
    if (copies.pending.size() == mostPendingCopies) {
        for (Copy& copy : copies.pending) copy.land(warp, copy.lanes, shared, now);
        copies.pending.clear();
    }
    copies.pending.push_back({access.pattern.offsets, copies.groups, access.target.offset, chunks, access.lanes(),
                              access.request.size, access.request.instruction.line});
}

void PendingCopies::commit(const Warp& warp) {
    Words& groups = m_warps[warp.index].groups;
    for (const int lane : lanesOf(warp.active)) ++groups[lane];
}

void PendingCopies::await(const Warp& warp, int groupsLeftPending, CellChecker shared, std::uint64_t now) {
    WarpCopies& copies = m_warps[warp.index];
    for (Copy& copy : copies.pending) {
        const LaneMask due = lanesWhere([&](int lane) {
            return static_cast<std::int32_t>(copies.groups[lane] - copy.groups[lane]) > groupsLeftPending;
        });
        copy.land(warp, copy.lanes & due & warp.active, shared, now);
    }
    std::erase_if(copies.pending, [](const Copy& copy) { return copy.lanes == 0; });
}

std::uint64_t PendingCopies::chunks() const {
    std::uint64_t all = 0;
    for (const WarpCopies& copies : m_warps)
        for (const Copy& copy : copies.pending) all |= copy.chunks;
    return all;
}

void PendingBulkStores::commit(const Warp& warp) {
    for (Store& store : m_stores) store.commits += store.isOf(warp) ? 1 : 0;
}

void PendingBulkStores::await(const Warp& warp, int groupsLeftPending,
                              const std::function<void(const BulkCopy&)>& land) {
    const auto isDue = [&](const Store& store) { return store.isOf(warp) && store.commits > groupsLeftPending; };
    for (const Store& store : m_stores)
        if (isDue(store)) land(store.copy);
    m_stores.remove_if(isDue);
}

}  // namespace ridgepoint::sim
