#include "labs/sim/observers/wgmma_register_checker.h"

#include "base/error.h"
#include "labs/sim/machine/block.h"

#include <algorithm>

namespace ridgepoint::sim {
namespace {

class WgmmaRegisterChecker final : public Observer {
public:
    explicit WgmmaRegisterChecker(Run& run) : m_run(run) {}

    void onBlockStart(const Block& block) override {
        m_seats.resize(std::max(m_seats.size(), block.seat() + 1));
        m_seats[block.seat()].assign(block.warps().size(), {std::vector<Register>(m_run.code.watchedRegisters)});
    }

    void onWgmmaFence(const Warp& warp) override { stateOf(warp).everFenced = stateOf(warp).fencedSinceWait = true; }
    void onWgmmaCommitted(const Warp& warp) override { ++stateOf(warp).committed; }
    void onWgmmaAwaited(const Warp& warp, int groupsLeftPending) override {
        WarpState& state = stateOf(warp);
        state.awaited = std::max(state.awaited, state.committed - groupsLeftPending);
        state.fencedSinceWait = false;
    }

    void onWgmma(const Warp& warp, const Instruction& instruction, std::span<const std::int32_t>) override {
        WarpState& state = stateOf(warp);
        const RegisterUse& use = *instruction.registerUse;
        checkFence(warp, instruction);
        checkReads(warp, instruction);
        for (const std::uint32_t left : use.reads)
            state.registers[left] = {state.committed + 1, instruction.line, false};
        for (const std::uint32_t sum : use.writes) state.registers[sum] = {state.committed + 1, instruction.line, true};
    }

    void onRegisterUse(const Warp& warp, const Instruction& instruction) override {
        WarpState& state = stateOf(warp);
        const RegisterUse& use = *instruction.registerUse;
        Register result{.line = instruction.line};
        if (use.onlyCopies) {
            for (const std::uint32_t read : use.reads)
                if (const Register& from = state.registers[read]; from.isSum && from.group > result.group)
                    result = from;
        } else {
            checkReads(warp, instruction);
            for (const std::uint32_t written : use.writes)
                if (state.holds(written) && !state.registers[written].isSum)
                    report(warp, instruction, "overwrites a register of A", state.registers[written]);
        }
        for (const std::uint32_t written : use.writes) state.registers[written] = result;
    }

private:
    struct Register {
        // Of the wgmma that used it last, from 1; 0 if another instruction has written it since.
        std::int64_t group = 0;
        int line = 0;  // of either
        bool isSum = false;
    };
    struct WarpState {
        std::vector<Register> registers;
        std::int64_t committed = 0;  // groups
        std::int64_t awaited = 0;
        bool everFenced = false;
        bool fencedSinceWait = false;

        [[nodiscard]] bool holds(std::uint32_t number) const { return registers[number].group > awaited; }
    };

    WarpState& stateOf(const Warp& warp) { return m_seats[warp.block.seat()][warp.index]; }

    void checkReads(const Warp& warp, const Instruction& instruction) {
        const WarpState& state = stateOf(warp);
        for (const std::uint32_t read : instruction.registerUse->reads)
            if (state.holds(read) && state.registers[read].isSum)
                report(warp, instruction, "reads an accumulator", state.registers[read]);
    }

    // The compiler may move arithmetic past the fence, so where the fence stands among the writes cannot be checked.
    void checkFence(const Warp& warp, const Instruction& instruction) {
        const WarpState& state = stateOf(warp);
        if (state.fencedSinceWait) return;
        const auto isWritten = [&](std::uint32_t number) { return state.registers[number].group == 0; };
        const RegisterUse& use = *instruction.registerUse;
        if (state.everFenced && std::ranges::none_of(use.reads, isWritten) &&
            std::ranges::none_of(use.writes, isWritten))
            return;
        if (!m_run.wants(FaultKind::Race, instruction.line)) return;
        m_run.report(FaultKind::Race, {instruction.line},
                     fmt::format("{} starts the wgmma on line {} with no wgmma.fence before it. One must come before "
                                 "the first wgmma, and again whenever other instructions have written its registers.",
                                 warp.describe(0), instruction.line));
    }

    void report(const Warp& warp, const Instruction& instruction, std::string_view action, const Register& held) {
        if (!m_run.wants(FaultKind::Race, instruction.line, held.line)) return;
        m_run.report(
            FaultKind::Race, {instruction.line, held.line},
            fmt::format("{} {} on line {}, while the wgmma on line {} may still be running. {}",
                        warp.describe(firstLane(warp.active)), action, instruction.line, held.line,
                        held.group > stateOf(warp).committed
                            ? "Call wgmma.commit_group and then wgmma.wait_group first: a wait covers only "
                              "what was committed."
                            : "Call wgmma.wait_group first. wait_group N leaves the newest N groups running."));
    }

    Run& m_run;
    std::vector<std::vector<WarpState>> m_seats;
};

}  // namespace

std::unique_ptr<Observer> makeWgmmaRegisterChecker(Run& run) { return std::make_unique<WgmmaRegisterChecker>(run); }

}  // namespace ridgepoint::sim
