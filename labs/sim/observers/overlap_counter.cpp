#include "labs/sim/observers/overlap_counter.h"

#include "labs/sim/machine/access.h"
#include "labs/sim/machine/block.h"
#include "labs/sim/machine/bulk_copy.h"

#include <algorithm>
#include <map>

namespace ridgepoint::sim {
namespace {

bool isArithmetic(const Instruction& instruction) {
    constexpr std::array counters{&Counters::flops16, &Counters::flops32, &Counters::flops64, &Counters::tensorFlops};
    return std::ranges::find(counters, instruction.counter) != counters.end();
}

// Blocks run one after another, so the arithmetic between two events is that of the block which had the first.
class OverlapCounter final : public Observer {
public:
    OverlapCounter(const Run& run, Schedule& schedule) : m_run(run), m_schedule(schedule) {
        for (const Function& function : run.code.functions)
            for (const Instruction& instruction : function.instructions)
                if (isArithmetic(instruction)) m_arithmetic.push_back(&instruction);
    }

    void onBlockStart(const Block& block) override {
        m_seats.resize(std::max(m_seats.size(), block.seat() + 1));
        Seat& seat = m_seats[block.seat()];
        for (WarpCopies& copies : seat.warps) copies.pending = 0;
        seat.warps.resize(block.warps().size());
        seat.barriers.clear();
        setInFlight(false);
    }

    void onAccess(const Warp& warp, const Access& access) override {
        const Request& request = access.request;
        if (access.target.space != Space::Shared || request.counting != Counting::None) return;
        if (request.instruction.statement->opcode != "cp") return;
        Seat& seat = m_seats[warp.block.seat()];
        if (request.asynchronous) noteCopy(seat.warps[warp.index], access);
        // cp.async.mbarrier.arrive hands over the copies that it has just awaited.
        if (request.ofMbarrier && m_hasLanded) seat.barriers.try_emplace(access.target.offset);
        follow(seat);
    }

    void onBulkCopy(const Warp& warp, const BulkCopy& copy) override {
        m_schedule.asyncCopyBytes += copy.sharedBytes();
        if (copy.barrier == nullptr) return;
        Seat& seat = m_seats[copy.block->seat()];
        seat.barriers[copy.barrier->offset] += copy.sharedBytes();
        InFlight now;
        for (const auto& [offset, bytes] : seat.barriers) now = {now.stages + (bytes > 0 ? 1 : 0), now.bytes + bytes};
        m_most.raiseTo(now);
        follow(m_seats[warp.block.seat()]);
    }

    void onPhaseSeen(const Warp& warp, LaneMask, const Mbarrier& barrier) override {
        Seat& seat = m_seats[warp.block.seat()];
        // One that sees only the phase before has not waited for this one's copies.
        if (barrier.deliveredBytes == 0) seat.barriers.erase(barrier.offset);
        follow(seat);
    }

    void onCopiesCommitted(const Warp& warp) override {
        WarpCopies& copies = m_seats[warp.block.seat()].warps[warp.index];
        for (const int lane : lanesOf(warp.active)) ++copies.commitsSinceCopy[lane];
    }

    void onCopiesAwaited(const Warp& warp, int groupsLeftPending) override {
        Seat& seat = m_seats[warp.block.seat()];
        WarpCopies& copies = seat.warps[warp.index];
        const LaneMask landed = warp.active & copies.pending &
                                lanesWhere([&](int lane) { return copies.commitsSinceCopy[lane] > groupsLeftPending; });
        copies.pending &= ~landed;
        m_hasLanded = landed != 0;
        follow(seat);
    }

    void addTo(RunResult& result) const override {
        result.mostInFlight = m_most;
        if (m_isInFlight) m_schedule.flopsDuringCopies += flopsSoFar() - m_flopsAtChange;
    }

private:
    struct WarpCopies {
        LaneMask pending = 0;  // the lanes whose newest copy is not yet waited for
        Lanes<std::int32_t> commitsSinceCopy{};
    };
    struct Seat {
        std::vector<WarpCopies> warps;
        // The mbarriers that copies were handed to, and nobody has waited on since, with the bytes of bulk loads.
        std::map<std::int64_t, std::int64_t> barriers;
    };

    void noteCopy(WarpCopies& copies, const Access& access) {
        m_schedule.asyncCopyBytes += std::int64_t{access.request.size} * std::popcount(access.lanes());
        copies.pending |= access.lanes();
        for (const int lane : lanesOf(access.lanes())) copies.commitsSinceCopy[lane] = 0;
    }

    void follow(const Seat& seat) {
        setInFlight(!seat.barriers.empty() ||
                    std::ranges::any_of(seat.warps, [](const WarpCopies& copies) { return copies.pending != 0; }));
    }

    void setInFlight(bool isInFlight) {
        if (isInFlight == m_isInFlight) return;
        const std::int64_t flops = flopsSoFar();
        if (m_isInFlight) m_schedule.flopsDuringCopies += flops - m_flopsAtChange;
        m_flopsAtChange = flops;
        m_isInFlight = isInFlight;
    }

    [[nodiscard]] std::int64_t flopsSoFar() const {
        std::int64_t flops = 0;
        for (const Instruction* each : m_arithmetic) flops += m_run.tallies[each->index].countOf(*each);
        return flops;
    }

    const Run& m_run;
    Schedule& m_schedule;
    std::vector<const Instruction*> m_arithmetic;
    std::vector<Seat> m_seats;
    InFlight m_most;
    bool m_hasLanded = false;  // for the mbarrier that the same instruction signals next
    bool m_isInFlight = false;
    std::int64_t m_flopsAtChange = 0;
};

bool copiesAsynchronously(const Code& code) {
    return std::ranges::any_of(code.functions, [](const Function& function) {
        return std::ranges::any_of(function.instructions, [](const Instruction& instruction) {
            return instruction.statement != nullptr && instruction.statement->opcode == "cp";
        });
    });
}

}  // namespace

void addOverlapCounter(Run& run, Schedule& schedule) {
    if (copiesAsynchronously(run.code)) run.observers.push_back(std::make_unique<OverlapCounter>(run, schedule));
}

}  // namespace ridgepoint::sim
