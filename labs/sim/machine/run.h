#pragma once

#include "labs/sim/host.h"
#include "labs/sim/machine/code.h"
#include "labs/sim/machine/observer.h"

#include <memory>

namespace ridgepoint::sim {

// Thrown to end a run whose result already says why.
struct Halt {};

// How the lanes of a request lie relative to the first. Each memory operand keeps its last, since the next
// is nearly always the same, and observers remember what they worked out for a serial number.
struct Pattern {
    Lanes<std::int32_t> offsets{};  // 0 for a lane that takes no part
    LaneMask lanes = 0;
    std::int32_t lowest = 0;
    std::int32_t highest = 0;
    std::uint32_t anyBits = 0;  // of all offsets together
    std::int32_t stride = 0;  // if every lane takes part and offsets[lane] is lane * stride; else 0
    std::int32_t octetStride = -1;  // the same within each eight lanes, wherever they start; else -1
    std::uint64_t serial = 0;
    Address lastPolled = 0;
};

struct Tally {
    std::int64_t warps = 0;
    std::int64_t lanes = 0;
    std::int32_t fewest = warpSize;
    LaneMask fewestLanes = allLanes;

    // What they have added to the instruction's counter.
    [[nodiscard]] std::int64_t countOf(const Instruction& instruction) const {
        return warps * instruction.countPerWarp + lanes * instruction.countPerLane;
    }
};

// What the blocks of one launch share.
class Run {
public:
    // `host` is null for a kernel.
    Run(const Code& linked, Memory& buffers, const Launch& request, const HostRun* hostRun);

    const Code& code;
    Memory& memory;
    const Launch& launch;
    const HostRun* host;

    std::vector<std::byte> parameters;
    std::array<std::byte, 8> gridBarrier{};  // the workspace that the driver gives cooperative groups
    std::vector<SharedArray> sharedArrays;
    std::size_t sharedBytes = 0;

    std::vector<std::unique_ptr<Observer>> observers;
    std::vector<Tally> tallies;  // by instruction
    std::vector<Pattern> patterns;  // by site
    Pattern localPattern;
    std::uint64_t patternSerial = 0;
    std::int64_t executed = 0;  // warp instructions
    std::uint64_t changes = 0;  // grows whenever memory that another thread could wait on may have changed

    template <class... Parameters, class... Arguments>
    void announce(void (Observer::*event)(Parameters...), const Arguments&... arguments) {
        for (const auto& observer : observers) (*observer.*event)(arguments...);
    }

    // Whether such a fault would be kept, so that its message is worth composing.
    [[nodiscard]] bool wants(FaultKind kind, int line, int otherLine = 0) const;
    void report(FaultKind kind, std::vector<int> lines, std::string message);
    [[noreturn]] void fail(FaultKind kind, std::vector<int> lines, std::string message);
    [[noreturn]] void giveUp(std::string instruction, int line);
    void print(std::string_view text);

    [[nodiscard]] RunResult takeResult(bool finished);

private:
    void addTallies();

    RunResult m_result;
};

}  // namespace ridgepoint::sim
