#pragma once

#include "labs/sim/machine/run.h"
#include "labs/sim/machine/strands.h"

namespace ridgepoint::sim {

// 32 threads: their registers, and where each of them is. Handlers do their work through this class.
class Warp {
public:
    Warp(Run& ofRun, Block& ofBlock, int number);

    Run& run;
    Block& block;
    const int index;
    LaneMask existing = 0;  // the last warp of a block may be short
    LaneMask live = 0;
    LaneMask active = 0;  // those that execute the current instruction
    std::array<Words, 3> threadIndex{};
    LaneMask carry = 0;
    LaneMask atClusterBarrier = 0;  // those that have arrived since it last opened
    int askedRegisters = 0;  // for each thread, by setmaxnreg
    Stack stack;

    // Registers. A predicate is a lane mask in the first word of its slot.
    [[nodiscard]] const Words* words(Slot slot) const {
        return reinterpret_cast<const Words*>(m_bases[slot & 1] + (slot & ~1U));
    }
    [[nodiscard]] Words* destination(Slot slot) { return reinterpret_cast<Words*>(m_bases[0] + slot); }
    [[nodiscard]] LaneMask predicate(Slot slot) const { return (*words(slot))[0]; }
    // Of an operand that is the same in every lane.
    template <class Value>
    [[nodiscard]] Value constant(Slot slot) const {
        return laneValue<Value>(words(slot), 0);
    }
    void setPredicate(Slot slot, LaneMask value) {
        LaneMask& mask = (*destination(slot))[0];
        mask = (mask & ~active) | (value & active);
    }
    template <class Value>
    [[nodiscard]] Lanes<Value> read(Slot slot) const {
        const Words* from = words(slot);
        Lanes<Value> values;
        for (int lane = 0; lane < warpSize; ++lane) values[lane] = laneValue<Value>(from, lane);
        return values;
    }
    // Sets the active lanes to valueOf(lane), which is called for all 32 before any is set.
    template <class ValueOf>
    void compute(Slot slot, ValueOf valueOf) {
        using Value = decltype(valueOf(0));
        if constexpr (std::is_same_v<Value, bool>) {
            setPredicate(slot, lanesWhere(valueOf));
        } else {
            std::array<Words, sizeof(Value) == 8 ? 2 : 1> result;
            for (int lane = 0; lane < warpSize; ++lane) {
                const Value value = valueOf(lane);
                result[0][lane] = wordOf(value, 0);
                if constexpr (sizeof(Value) == 8) result[1][lane] = wordOf(value, 1);
            }
            for (std::size_t word = 0; word < result.size(); ++word)
                blend(destination(slot)[word], result[word], active);
        }
    }
    template <class Value>
    void write(Slot slot, const Lanes<Value>& values) {
        compute(slot, [&](int lane) { return values[lane]; });
    }

    // Control flow, for the active lanes.
    [[nodiscard]] Frame& frame() const { return *m_strand.frame; }
    // The active lanes, and those that only the guard keeps from the current instruction.
    [[nodiscard]] LaneMask runningLanes() const { return m_strand.lanes; }
    void branch(const Instruction& branch);
    // Lanes go to different targets: call for each target but the last, then leave the rest to branch() or call().
    void sendAhead(LaneMask lanes, const Instruction* to, const Instruction* meetingAt);
    void jump(const Instruction* to);
    void call(const Instruction& call, const Function& callee);
    void leave();
    void exit();

    // Runs instruction.inner once every live lane that `members` names has come to such an instruction.
    // Lanes at other instructions may take part, so they hand over their operands in `offered` first.
    void gather(const Instruction& instruction);
    Words members{};
    std::array<Words, 2> offered{};
    LaneMask gathered = 0;

    void waitAtBarrier(int barrier);
    // Runs the barrier instruction's `inner`, if it has one, and lets the lanes go on.
    void passBarrier();

    // The instruction is run again when the phase of the mbarrier at this offset ends, or the wait times out.
    // Returns false, and does not wait, for lanes that have just timed out.
    bool waitForPhase(std::uint32_t offset);
    void endPhaseWaits(std::uint32_t offset);
    // For when nothing else can go on. False if no lane waits at an mbarrier.
    bool timeOutPhaseWaits();

    // A load that may be waiting for another thread. A warp that polls in vain gives way.
    void notePoll(Pattern& pattern, Address address);
    // An access or a conditional branch: more than lanes do on their way out after an early return.
    void noteWork(const Instruction& work) {
        m_lastWork = &work;
        m_lastWorkLanes = active;
    }
    // Fails if lanes among `expected` have left the kernel by a path around `meeting`, rather than by returning early.
    void checkNoneSkipped(const Instruction& meeting, LaneMask expected) const;

    // "thread (3,0,0) of block (1,0,0)".
    [[nodiscard]] std::string describe(int lane) const;

    // Scheduling.
    void start();
    // True if it gave way while it could have gone on.
    bool takeTurn();
    [[nodiscard]] const std::vector<Strand>& strands() const { return m_strands.all(); }
    [[nodiscard]] std::size_t fingerprint() const;

private:
    static void interpret(Warp* warp);
    void bind(const Strand& strand);
    Frame& enter(const Function& function, Frame* caller, const Instruction* call);
    void narrowToActive();
    void suspend(Wait wait, std::uint32_t waitsFor);
    void yieldIfDue();
    void completeGatherings();
    void finishWaiting(Strand& strand);
    bool arriveAtBarrier();
    [[nodiscard]] bool waitsForPhase() const;

    std::array<std::byte*, 2> m_bases{};  // of the registers and the constants
    Strand m_strand;
    const Instruction* m_stopAt = nullptr;
    Strands m_strands;
    bool m_atBarrier = false;
    LaneMask m_timedOut = 0;

    bool m_yielding = false;
    bool m_polled = false;
    int m_idlePolls = 0;
    std::int64_t m_turnEnd = 0;
    std::uint64_t m_changesAtPoll = 0;
    std::uint64_t m_changesAtYield = 0;

    // The last work since a barrier, and that of lanes which then exited.
    const Instruction* m_lastWork = nullptr;
    LaneMask m_lastWorkLanes = 0;
    const Instruction* m_partingWork = nullptr;
    LaneMask m_partedLanes = 0;
    mutable const Instruction* m_notSkipped = nullptr;
};

}  // namespace ridgepoint::sim
