#include "labs/sim/machine/cluster.h"
#include "labs/sim/observers/cell_checker.h"
#include "labs/sim/observers/departure_checker.h"
#include "labs/sim/observers/observers.h"
#include "labs/sim/observers/pending_copies.h"
#include "labs/sim/observers/tile_checker.h"
#include "labs/sim/observers/wgmma_register_checker.h"

#include <utility>

namespace ridgepoint::sim {
namespace {

// Past this, reads of memory that nothing has written are forgotten: a first write after so many is not held against
// them.
constexpr std::size_t mostDeferredGlobalBytes = 32 << 20;
constexpr std::size_t mostDeferredSharedBytes = 1 << 20;

Touch touchOf(const Access& access) {
    const Request& request = access.request;
    if (request.direction != Direction::Load) {
        if (request.asynchronous) return Touch::PendingCopy;
        if (request.strength == Strength::Plain) return Touch::Write;
        return request.scope == Scope::Block && access.target.space == Space::Global ? Touch::BlockWrite
                                                                                     : Touch::StrongWrite;
    }
    // A compare-and-swap loop starts from a plain read, and copes with whatever that gave.
    const ValueFlow& flow = request.instruction.flow;
    if (request.strength == Strength::Atomic || flow.seedsCompareAndSwap) return Touch::StrongRead;
    if (request.strength == Strength::Plain) return Touch::Read;
    // What is volatile is either a flag that is waited for, or data for code that assumes lockstep.
    if (access.target.space == Space::Global)
        return flow.decidesBranch || flow.computedWith == 0 ? Touch::StrongRead : Touch::Read;
    return flow.endsLoop || (flow.decidesBranch && access.pattern.anyBits == 0) ? Touch::StrongRead : Touch::Read;
}

class RaceDetector final : public Observer {
public:
    explicit RaceDetector(Run& run)
        : m_run(run), m_sites(run.code.siteCount), m_inClusters(clusterShape(run.code).count() > 1) {}

    void onBlockStart(const Block& block) override {
        if (block.seat() == m_seats.size()) m_seats.push_back(std::make_unique<Seat>(m_device, m_run.sharedBytes));
        Seat& seat = seatOf(block);
        seat.order.start(block);
        seat.copies.start(block);
        seat.bulkStores.start();
        if (m_inClusters) {
            Shadow& shadow = m_buffers.try_emplace(&block, m_run.sharedBytes).first->second;
            m_deferredGlobalBytes -= shadow.deferred.bytes();
            shadow = Shadow(m_run.sharedBytes);
        }
        settleShared(seat);
    }

    void onAccess(const Warp& warp, const Access& access) override {
        const bool shared = access.target.space == Space::Shared;
        if (shared && m_run.launch.trust.sharedMemory) return;
        const Buffer* buffer = access.target.buffer;
        if (!shared && (access.target.space != Space::Global || (buffer != nullptr && buffer->readOnly))) return;
        if (access.request.isSpeculative()) return;
        Seat& seat = seatOf(warp.block);
        Site& site = m_sites[access.request.use.site];
        const Block& owner = access.target.ownerSeenBy(warp);
        Shadow& shadow = shared ? sharedShadowOf(owner) : shadowOf(site, access.target);
        const Touch touch = touchOf(access);
        // Cooperative groups' own scratch memory holds races that the user can do nothing about.
        if (shared && !isStrong(touch) && std::cmp_less(access.target.offset, warp.run.code.reservedShared)) return;
        const Record record(seat.order.now(), warp.index * warpSize, touch, access.request.instruction.line);
        const std::uint64_t chunks =
            shadow.chunksOf(access.target.offset + access.pattern.lowest,
                            access.target.offset + access.pattern.highest + access.request.size - 1);
        if (touch == Touch::Read && (chunks & shadow.writtenChunks) == 0) {
            shadow.deferred.chunks |= chunks;
            return defer(seat, shadow, site, access, record);
        }
        if (!isRead(touch)) {
            if ((chunks & shadow.deferred.chunks) != 0) enterDeferred(seat, shadow);
            shadow.writtenChunks |= chunks;
        }
        if (isStrong(touch) && seat.order.anythingFenced() && !access.request.ofMbarrier)
            synchronise(seat.order, access, record, owner);
        checker(seat, shadow).check(access, record);
        if (touch == Touch::PendingCopy && shared)
            seat.copies.add(warp, access, chunks, sharedChecker(warp.block), seat.order.now());
    }

    void onBlockBarrier(const Block& block) override {
        seatOf(block).order.blockBarrier();
        settleShared(seatOf(block));
    }
    void onBarrierArrival(const Warp& warp, int barrier) override { orderOf(warp).barrierArrival(warp, barrier); }
    void onBarrierOpen(const Block& block, int barrier, std::uint32_t waitingWarps) override {
        seatOf(block).order.barrierOpen(barrier, waitingWarps);
    }
    void onWarpBarrier(const Warp& warp, LaneMask lanes) override { orderOf(warp).warpBarrier(warp, lanes); }
    void onExchange(const Warp& warp, LaneMask lanes) override { orderOf(warp).exchange(warp, lanes); }
    void onFence(const Warp& warp, Scope scope) override { orderOf(warp).fence(warp, scope); }

    void onCopiesCommitted(const Warp& warp) override { seatOf(warp.block).copies.commit(warp); }
    void onCopiesAwaited(const Warp& warp, int groupsLeftPending) override {
        seatOf(warp.block).copies.await(warp, groupsLeftPending, sharedChecker(warp.block), orderOf(warp).now());
    }

    void onArrival(const Warp& warp, LaneMask lanes, const Mbarrier& barrier) override {
        orderOf(warp).arrive(warp, lanes, barrier, orderOf(*barrier.block));
    }
    void onPhaseEnd(const Mbarrier& barrier) override { seatOf(*barrier.block).order.endPhase(barrier); }
    void onPhaseSeen(const Warp& warp, LaneMask lanes, const Mbarrier& barrier) override {
        orderOf(warp).seePhase(warp, lanes, barrier, orderOf(*barrier.block));
    }
    void onProxyFence(const Warp& warp) override { orderOf(warp).proxyFence(warp); }

    void onBulkCopy(const Warp& warp, const BulkCopy& copy) override {
        if (copy.direction == Direction::Store) seatOf(warp.block).bulkStores.add(warp, copy);
    }
    void onBulkCommitted(const Warp& warp) override { seatOf(warp.block).bulkStores.commit(warp); }
    void onBulkAwaited(const Warp& warp, int groupsLeftPending, bool onlyReads) override {
        if (onlyReads) return;
        Seat& seat = seatOf(warp.block);
        seat.bulkStores.await(warp, groupsLeftPending, [&](const BulkCopy& store) { land(seat, warp, store); });
    }

    BlockOrder& orderOf(const Block& block) { return seatOf(block).order; }

private:
    struct Seat {
        Seat(DeviceOrder& device, std::size_t sharedBytes) : order(device), shared(sharedBytes) {}
        BlockOrder order;
        Shadow shared;
        PendingCopies copies;
        PendingBulkStores bulkStores;
    };
    // What a memory operand used last.
    struct Site {
        const Buffer* buffer = nullptr;
        Shadow* shadow = nullptr;
        std::uint64_t serial = 0;
        std::uint64_t generation = 0;
        std::uint32_t pattern = 0;
    };

    Seat& seatOf(const Block& block) { return *m_seats[block.seat()]; }
    BlockOrder& orderOf(const Warp& warp) { return seatOf(warp.block).order; }
    CellChecker checker(Seat& seat, Shadow& shadow) {
        return {m_run, m_device, seat.order, shadow, &shadow == &seat.shared};
    }

    CellChecker sharedChecker(const Block& block) { return checker(seatOf(block), sharedShadowOf(block)); }
    // Shared memory that several blocks can reach is held to the same rules as a buffer.
    Shadow& sharedShadowOf(const Block& block) { return m_inClusters ? m_buffers.at(&block) : seatOf(block).shared; }

    Shadow& shadowOf(Site& site, const Target& target) {
        if (site.shadow == nullptr || site.buffer != target.buffer) {
            site.buffer = target.buffer;
            site.shadow = &m_buffers.try_emplace(target.buffer, target.objectEnd).first->second;
        }
        return *site.shadow;
    }

    static void forget(DeferredReads& deferred) {
        deferred.reads.clear();
        deferred.patterns.clear();
        deferred.chunks = deferred.generation = 0;
    }

    // After a barrier of the whole block, only copies that are still in flight can race with what comes next.
    static void settleShared(Seat& seat) {
        forget(seat.shared.deferred);
        seat.shared.writtenChunks = seat.copies.chunks();
    }

    void defer(Seat& seat, Shadow& shadow, Site& site, const Access& access, Record record) {
        DeferredReads& deferred = shadow.deferred;
        const std::size_t before = deferred.bytes();
        if (deferred.generation == 0) deferred.generation = ++m_generations;
        if (site.serial != access.pattern.serial || site.generation != deferred.generation) {
            site.serial = access.pattern.serial;
            site.generation = deferred.generation;
            site.pattern = static_cast<std::uint32_t>(deferred.patterns.size());
            deferred.patterns.push_back(access.pattern.offsets);
        }
        deferred.reads.push_back({record, static_cast<std::int32_t>(access.target.offset), site.pattern, access.lanes(),
                                  access.request.size});
        if (&shadow == &seat.shared) {
            if (deferred.bytes() > mostDeferredSharedBytes) enterDeferred(seat, shadow);
        } else if ((m_deferredGlobalBytes += deferred.bytes() - before) > mostDeferredGlobalBytes) {
            shedDeferred(seat);
        }
    }

    void shedDeferred(Seat& seat) {
        for (auto& [buffer, shadow] : m_buffers) {
            if (shadow.writtenChunks != 0) enterDeferred(seat, shadow);
            shadow.deferred = {};
        }
        m_deferredGlobalBytes = 0;
    }

    void enterDeferred(Seat& seat, Shadow& shadow) {
        CellChecker cells = checker(seat, shadow);
        for (const DeferredReads::Read& read : shadow.deferred.reads)
            cells.enter(read.ofLaneZero, read.lanes, read.offset, shadow.deferred.patterns[read.pattern], read.size);
        if (&shadow != &seat.shared) m_deferredGlobalBytes -= shadow.deferred.bytes();
        forget(shadow.deferred);
    }

    void synchronise(BlockOrder& order, const Access& access, Record ofLaneZero, const Block& owner) const {
        const Request& request = access.request;
        const bool shared = access.target.space == Space::Shared;
        const Address base = access.target.buffer != nullptr ? access.target.buffer->address
                             : shared                        ? (owner.index() + 1) << 20 | Address{1} << 62
                                                             : largestBuffer;
        const bool staysInBlock = shared && !m_inClusters;
        for (const int lane : lanesOf(access.lanes())) {
            const Address place = base + access.offset(lane);
            const int thread = ofLaneZero.thread() + lane;
            if (request.direction != Direction::Store && request.instruction.flow.read != 0)
                order.acquire(thread, place, staysInBlock);
            if (request.direction != Direction::Load) order.release(thread, place, staysInBlock);
        }
    }

    void land(Seat& seat, const Warp& warp, const BulkCopy& copy) {
        const Record write(seat.order.now(), warp.index * warpSize, Touch::Write, copy.instruction.line);
        copy.forEachGlobalAccess([&](std::int64_t global, std::int64_t, int size) {
            checker(seat, m_buffers.at(copy.buffer)).enter(write, laneBit(copy.lane), global, {}, size);
        });
    }

    Run& m_run;
    DeviceOrder m_device;
    std::vector<std::unique_ptr<Seat>> m_seats;
    std::unordered_map<const void*, Shadow> m_buffers;  // by buffer or, in clusters, block
    std::vector<Site> m_sites;
    bool m_inClusters;
    std::uint64_t m_generations = 0;
    std::size_t m_deferredGlobalBytes = 0;
};

}  // namespace

void addRaceDetectors(Run& run) {
    auto detector = std::make_unique<RaceDetector>(run);
    const auto orderOf = [races = detector.get()](const Block& block) -> BlockOrder& { return races->orderOf(block); };
    run.observers.push_back(std::move(detector));
    if (run.code.usesBulkCopies || run.code.usesWgmma) run.observers.push_back(makeTileChecker(run, orderOf));
    if (clusterShape(run.code).count() > 1) run.observers.push_back(makeDepartureChecker(run, orderOf));
    if (run.code.usesWgmma) run.observers.push_back(makeWgmmaRegisterChecker(run));
}

}  // namespace ridgepoint::sim
