#include "labs/sim/observers/tile_checker.h"

#include "labs/sim/machine/access.h"
#include "labs/sim/machine/bulk_copy.h"
#include "labs/sim/observers/tile_use.h"

#include <algorithm>

namespace ridgepoint::sim {
namespace {

using Kind = TileUse::Kind;

Kind kindOf(const Request& request) {
    if (request.direction != Direction::Load) return request.asynchronous ? Kind::Copy : Kind::Store;
    return request.counting == Counting::MatrixRows ? Kind::MatrixLoad : Kind::Load;
}

// A piece remembers each warp's newest ordinary access of each kind, and the newest operation of each series.
void remember(std::vector<TileUse>& uses, const TileUse& use) {
    const auto same = std::ranges::find_if(uses, [&](const TileUse& old) {
        if (old.kind != use.kind) return false;
        return use.isAsynchronous() ? old.completion.series == use.completion.series
                                    : old.warp == use.warp && old.block == use.block;
    });
    if (same == uses.end()) return uses.push_back(use);
    const LaneMask alongside = !use.isAsynchronous() && same->time == use.time ? same->lanes : 0;
    *same = use;
    same->lanes |= alongside;
}

class TileChecker final : public Observer {
public:
    TileChecker(Run& run, OrderOf orderOf) : m_run(run), m_orderOf(std::move(orderOf)) {}

    void onBlockStart(const Block& block) override {
        m_seats.resize(std::max(m_seats.size(), block.seat() + 1));
        Seat& seat = m_seats[block.seat()];
        seat.pieces.resize(m_run.sharedBytes / pieceBytes + 1);
        for (std::vector<TileUse>& uses : seat.pieces) uses.clear();
        seat.warps.assign(block.warps().size(), {});
        seat.unawaited.clear();
        seat.newestLoads.clear();
    }

    void onBlockEnd(const Block& block) override {
        for (const auto& [series, copy] : m_seats[block.seat()].unawaited) reportUnawaited(m_run, copy);
    }

    void onAccess(const Warp& warp, const Access& access) override {
        const Request& request = access.request;
        if (request.ofMbarrier) m_mbarrierLine = request.instruction.line;
        if (access.target.space != Space::Shared || request.ofMbarrier || request.isSpeculative()) return;
        const BlockOrder& order = m_orderOf(warp.block);
        const Block& owner = access.target.ownerSeenBy(warp);
        TileUse use{kindOf(request), request.instruction.line, warp.block.index(), warp.index, 0, order.now()};
        use.completion = Completion::ofWgmma(warp, groupsOf(warp).wgmma + 1);
        for (const int lane : lanesOf(access.lanes())) {
            use.lanes = laneBit(lane);
            for (int done = 0; done < request.size; done += pieceBytes)
                enter(order, owner, use, access.offset(lane) + done);
        }
    }

    void onBulkCopy(const Warp& warp, const BulkCopy& copy) override {
        const bool loads = copy.barrier != nullptr;
        TileUse use{loads ? Kind::BulkLoad : Kind::BulkStore, copy.instruction.line, warp.block.index(), warp.index,
                    laneBit(copy.lane)};
        use.completion = loads ? Completion::ofPhase(*copy.barrier, copy.barrier->phases + 1)
                               : Completion::ofBulkGroup(warp, copy.lane, groupsOf(warp).bulk[copy.lane] + 1);
        const BlockOrder& order = m_orderOf(warp.block);
        for (const BulkCopy::Piece& piece : copy.pieces)
            if (loads || piece.bytes != 0) enter(order, *copy.block, use, piece.shared);
        m_seats[copy.block->seat()].unawaited.insert_or_assign(use.completion.series, use);
        if (loads) m_seats[copy.block->seat()].newestLoads.insert_or_assign(use.completion.series, use);
    }

    // A load ends its phase at once here. On a GPU, an arrival that does not come after that may land in the old phase.
    void onArrival(const Warp& warp, LaneMask lanes, const Mbarrier& barrier) override {
        const Completion ended = Completion::ofPhase(barrier, barrier.phases);
        const std::map<std::uint64_t, TileUse>& loads = m_seats[barrier.block->seat()].newestLoads;
        const auto load = loads.find(ended.series);
        if (load == loads.end() || load->second.completion != ended || barrier.phases == barrier.phasesAtInit) return;
        const int thread = warp.index * warpSize + firstLane(lanes);
        if (!m_orderOf(warp.block).knows(thread, ended))
            reportEarlyArrival(m_run, load->second, warp.describe(firstLane(lanes)), m_mbarrierLine, barrier.offset);
    }

    void onBulkCommitted(const Warp& warp) override {
        for (const int lane : lanesOf(warp.active)) ++groupsOf(warp).bulk[lane];
    }

    void onBulkAwaited(const Warp& warp, int groupsLeftPending, bool) override {
        for (const int lane : lanesOf(warp.active)) {
            const std::int64_t ended = groupsOf(warp).bulk[lane] - groupsLeftPending;
            if (ended <= 0) continue;
            const Completion completion = Completion::ofBulkGroup(warp, lane, ended);
            m_orderOf(warp.block).learn(warp, laneBit(lane), completion);
            noteAwaited(warp.block, completion);
        }
    }

    void onPhaseSeen(const Warp& warp, LaneMask, const Mbarrier& barrier) override {
        noteAwaited(warp.block, Completion::ofPhase(barrier, barrier.phases));
    }

    void onWgmma(const Warp& warp, const Instruction& instruction, std::span<const std::int32_t> pieces) override {
        // The warp's lanes have just met, so the first stands for them all.
        TileUse use{Kind::Wgmma, instruction.line, warp.block.index(), warp.index, laneBit(0)};
        use.completion = Completion::ofWgmma(warp, groupsOf(warp).wgmma + 1);
        const BlockOrder& order = m_orderOf(warp.block);
        for (const std::int32_t piece : pieces) enter(order, warp.block, use, piece);
    }

    void onWgmmaCommitted(const Warp& warp) override { ++groupsOf(warp).wgmma; }

    // A wgmma is one operation of its warpgroup, so one warp's wait is enough to release its tiles.
    void onWgmmaAwaited(const Warp& warp, int groupsLeftPending) override {
        if (const std::int64_t ended = groupsOf(warp).wgmma - groupsLeftPending; ended > 0)
            m_orderOf(warp.block).learn(warp, allLanes, Completion::ofWgmma(warp, ended));
    }

private:
    // How many have been committed.
    struct Groups {
        std::int64_t wgmma = 0;
        std::array<std::int64_t, warpSize> bulk{};
    };
    struct Seat {
        std::vector<std::vector<TileUse>> pieces;
        std::vector<Groups> warps;
        std::map<std::uint64_t, TileUse> unawaited;  // the newest bulk copy of each series
        std::map<std::uint64_t, TileUse> newestLoads;  // of each mbarrier, waited for or not
    };

    Groups& groupsOf(const Warp& warp) { return m_seats[warp.block.seat()].warps[warp.index]; }

    void noteAwaited(const Block& block, Completion completion) {
        std::map<std::uint64_t, TileUse>& unawaited = m_seats[block.seat()].unawaited;
        const auto newest = unawaited.find(completion.series);
        if (newest != unawaited.end() && newest->second.completion.count <= completion.count) unawaited.erase(newest);
    }

    // `order` is that of the block which makes the use, and `owner` has the memory.
    void enter(const BlockOrder& order, const Block& owner, const TileUse& use, std::int64_t offset) {
        std::vector<TileUse>& uses = m_seats[owner.seat()].pieces[offset / pieceBytes];
        for (TileUse& earlier : uses) {
            // Two ordinary accesses are for the race detector, which knows their bytes.
            if ((earlier.isAsynchronous() || use.isAsynchronous()) && (earlier.writes() || use.writes()))
                check(order, earlier, use, offset);
        }
        if (use.kind == Kind::BulkLoad) uses.clear();
        remember(uses, use);
    }

    void check(const BlockOrder& order, TileUse& earlier, const TileUse& use, std::int64_t offset) {
        const int thread = use.warp * warpSize + firstLane(use.lanes);
        if (earlier.isAsynchronous()) {
            if (!order.knows(thread, earlier.completion)) reportUnordered(m_run, earlier, use, offset);
            return;
        }
        if (use.kind == Kind::Wgmma && (earlier.settledFor & laneBit(use.warp)) != 0) return;
        // A warp's loads are over once a wgmma that it started after them is.
        if (!earlier.writes() && order.knows(thread, earlier.completion)) return;
        if (!precedes(order, earlier, thread)) return reportUnordered(m_run, earlier, use, offset);
        if (earlier.kind == Kind::Store && !use.writes())
            for (const int lane : lanesOf(earlier.lanes))
                if (!order.crossedProxyFence(earlier.recordOf(lane), thread))
                    return reportUnfenced(m_run, earlier, use, offset);
        if (use.kind == Kind::Wgmma) earlier.settledFor |= laneBit(use.warp);
    }

    static bool precedes(const BlockOrder& order, const TileUse& earlier, int thread) {
        const bool anyWillDo = earlier.kind == Kind::MatrixLoad;
        for (const int lane : lanesOf(anyWillDo ? allLanes : earlier.lanes))
            if (order.precedes(earlier.recordOf(lane), thread) == anyWillDo) return anyWillDo;
        return !anyWillDo;
    }

    Run& m_run;
    OrderOf m_orderOf;
    std::vector<Seat> m_seats;
    int m_mbarrierLine = 0;  // of the newest access to one
};

}  // namespace

std::unique_ptr<Observer> makeTileChecker(Run& run, OrderOf orderOf) {
    return std::make_unique<TileChecker>(run, std::move(orderOf));
}

}  // namespace ridgepoint::sim
