// mbarrier: the barrier in shared memory behind cuda::barrier, cuda::pipeline and bulk loads.
#include "labs/sim/instructions/memory_barrier.h"

#include "base/error.h"
#include "base/text.h"
#include "labs/sim/instructions/memory_order.h"
#include "labs/sim/machine/cluster.h"

#include <cstring>
#include <utility>

namespace ridgepoint::sim {
namespace {

constexpr std::uint64_t mark = 0x7265697272616221;
constexpr std::int64_t largestCount = (1 << 20) - 1;

// What an arrival returns.
struct Token {
    std::uint32_t arrivalsDue;
    std::uint32_t parity;
};

// What one lane does to the current phase.
struct Signal {
    std::int64_t arrivals = 0;
    std::int64_t expectedBytes = 0;
    std::int64_t deliveredBytes = 0;
    bool drops = false;  // later phases do without these arrivals
};

// visit(barrier, lanes) for each mbarrier that the active lanes address.
template <class Visit>
void forEachMbarrier(Warp& warp, const Instruction& instruction, Direction direction, Visit visit) {
    const Words& addresses = *warp.words(instruction.memory.address);
    for (LaneMask left = warp.active; left != 0;) {
        const LaneMask lanes =
            left & lanesWhere([&](int lane) { return addresses[lane] == addresses[firstLane(left)]; });
        // The last lane stands for them all, since the first is the one that has usually initialised it.
        const int last = static_cast<int>(std::bit_width(lanes)) - 1;
        visit(mbarrierAt(warp, instruction, instruction.memory, &addresses, last, direction), lanes);
        left &= ~lanes;
    }
}

void apply(Warp& warp, int lane, int line, const Signal& signal, Mbarrier& barrier) {
    if (signal.arrivals > barrier.arrivalsDue)
        warp.run.fail(FaultKind::Deadlock, {line, barrier.initLine},
                      fmt::format("{} arrives at the mbarrier at {} on line {}, beyond the {} that line {} set a phase "
                                  "up for. Let only that many threads arrive, or raise the count.",
                                  warp.describe(lane), describePlace(warp.run, Space::Shared, nullptr, barrier.offset),
                                  line, counted(barrier.count, "arrival"), barrier.initLine));
    if (signal.expectedBytes != 0) barrier.expectLine = line;
    if (signal.deliveredBytes != 0) barrier.copyLine = line;
    if (signal.drops) barrier.count -= signal.arrivals;
    barrier.arrivalsDue -= signal.arrivals;
    barrier.expectedBytes += signal.expectedBytes;
    barrier.deliveredBytes += signal.deliveredBytes;
    warp.block.cluster.settle(barrier);
}

// Returns each lane's token.
template <class SignalOf>
Lanes<std::uint64_t> signalEach(Warp& warp, const Instruction& instruction, SignalOf signalOf) {
    Lanes<std::uint64_t> tokens{};
    forEachMbarrier(warp, instruction, Direction::Atomic, [&](Mbarrier& barrier, LaneMask lanes) {
        warp.run.announce(&Observer::onArrival, warp, lanes, barrier);
        for (const int lane : lanesOf(lanes)) {
            tokens[lane] =
                std::bit_cast<std::uint64_t>(Token{static_cast<std::uint32_t>(barrier.arrivalsDue), barrier.parity()});
            apply(warp, lane, instruction.line, signalOf(lane), barrier);
        }
    });
    return tokens;
}

// Operands: the count.
void initialise(Warp& warp, const Instruction& instruction) {
    Payload marks;
    marks[0].fill(wordOf(mark, 0));
    marks[1].fill(wordOf(mark, 1));
    Request request = requestOf(warp, instruction, Direction::Store, sizeof mark);
    request.counting = Counting::None;
    request.values = &marks;
    forEachAccess(warp, request, [&](const Access& access) {
        for (const int lane : lanesOf(access.lanes())) {
            const std::int64_t count = (*warp.words(instruction.operands[0]))[lane];
            if (access.target.space != Space::Shared || access.target.otherBlock != nullptr || count == 0 ||
                count > largestCount)
                warp.run.fail(
                    FaultKind::OutOfBounds, {instruction.line},
                    fmt::format(
                        "{} sets up an mbarrier for {}. It must be in its block's shared memory, and count 1 to {}.",
                        warp.describe(lane), counted(count, "arrival"), largestCount));
            std::memcpy(access.at(lane), &mark, sizeof mark);
            Mbarrier& barrier = warp.block.mbarriers[access.offset(lane)];
            barrier = {.block = &warp.block,
                       .offset = access.offset(lane),
                       .count = count,
                       .phases = barrier.phases,
                       .phasesAtInit = barrier.phases,
                       .arrivalsDue = count,
                       .initLine = instruction.line};
        }
    });
}

void invalidate(Warp& warp, const Instruction& instruction) {
    Request request = requestOf(warp, instruction, Direction::Store, sizeof mark);
    request.counting = Counting::None;
    request.strength = Strength::Atomic;
    store(warp, request, Payload{});
}

// Operands: the token, the arrivals, the bytes expected and the bytes delivered. Modifiers: the arrivals drop out.
void signal(Warp& warp, const Instruction& instruction) {
    const auto operand = [&](std::size_t index, int lane) { return (*warp.words(instruction.operands[index]))[lane]; };
    warp.write(instruction.operands[0], signalEach(warp, instruction, [&](int lane) {
                   return Signal{operand(1, lane), operand(2, lane), operand(3, lane),
                                 instruction.modifiers.own[0] != 0};
               }));
}

// Operands: the answer, and the token or parity of the phase. Modifiers: it is a parity.
void test(Warp& warp, const Instruction& instruction) {
    const Words& parities = warp.words(instruction.operands[1])[instruction.modifiers.own[0] != 0 ? 0 : 1];
    LaneMask ended = 0;
    const Mbarrier* awaited = nullptr;
    forEachMbarrier(warp, instruction, Direction::Load, [&](Mbarrier& barrier, LaneMask lanes) {
        if (barrier.block != &warp.block)
            warp.run.fail(FaultKind::OutOfBounds, {instruction.line},
                          warp.describe(firstLane(lanes)) +
                              " waits on another block's mbarrier. A thread may only arrive there.");
        const LaneMask past = lanes & lanesWhere([&](int lane) { return (parities[lane] & 1) != barrier.parity(); });
        if (past != lanes) awaited = &barrier;
        // Copies take time: the first test after one fails, so that a test which is not repeated shows as a race.
        if (past == 0 || std::exchange(barrier.copiesUnseen, false)) return;
        ended |= past;
        if (instruction.flow.read != 0) warp.run.announce(&Observer::onPhaseSeen, warp, past, barrier);
    });
    if (awaited != nullptr && warp.waitForPhase(static_cast<std::uint32_t>(awaited->offset))) return;
    warp.setPredicate(instruction.operands[0], ended);
}

void readPendingCount(Warp& warp, const Instruction& instruction) {
    const Lanes<std::uint64_t> tokens = warp.read<std::uint64_t>(instruction.operands[1]);
    warp.compute(instruction.operands[0], [&](int lane) { return std::bit_cast<Token>(tokens[lane]).arrivalsDue; });
}

void decodeArrival(Decoder& decoder, Space space, bool drops) {
    decoder.take("noComplete");
    decoder.addDestination(0, Type::B64);
    decoder.setAddress(1, space);
    const bool expects = decoder.take("expect_tx");
    decoder.operandCount() > 2 && !expects ? decoder.addSource(2, Type::U32) : decoder.addConstant(1);
    expects ? decoder.addSource(2, Type::U32) : decoder.addConstant(0);
    decoder.addConstant(0);
    decoder.setOwn(drops);
    decoder.instruction().execute = signal;
}

void decodeBytes(Decoder& decoder, Space space) {
    const bool expects = decoder.needOneOf({"expect_tx", "complete_tx"}) == 0;
    decoder.setAddress(0, space);
    decoder.addSink();
    decoder.addConstant(0);
    if (!expects) decoder.addConstant(0);
    decoder.addSource(1, Type::U32);
    if (expects) decoder.addConstant(0);
    decoder.instruction().execute = signal;
}

void decodeMbarrier(Decoder& decoder) {
    MemoryOrder::decode(decoder, {});
    decoder.needOneOf({"b64"});
    const Space space = decoder.takeSpace();
    Handler& handler = decoder.instruction().execute;
    if (const auto drops = decoder.takeOneOf({"arrive", "arrive_drop"}))
        return decodeArrival(decoder, space, *drops == 1);
    if (decoder.takeOneOf({"test_wait", "try_wait"})) {
        const bool parity = decoder.take("parity");
        decoder.addDestination(0, Type::Pred);
        decoder.setAddress(1, space);
        decoder.addSource(2, parity ? Type::U32 : Type::B64);
        decoder.setOwn(parity);
        handler = test;
    } else if (decoder.take("pending_count")) {
        decoder.addDestination(0, Type::U32);
        decoder.addSource(1, Type::B64);
        handler = readPendingCount;
    } else if (decoder.take("init")) {
        decoder.setAddress(0, space);
        decoder.addSource(1, Type::U32);
        handler = initialise;
    } else if (decoder.take("inval")) {
        decoder.setAddress(0, space);
        handler = invalidate;
    } else {
        decodeBytes(decoder, space);
    }
}

}  // namespace

Mbarrier& mbarrierAt(Warp& warp, const Instruction& instruction, const MemoryUse& use, const Words* addresses, int lane,
                     Direction direction) {
    const Request request{.instruction = instruction,
                          .use = use,
                          .addresses = addresses,
                          .lanes = laneBit(lane),
                          .direction = direction,
                          .size = sizeof mark,
                          .strength = Strength::Atomic,
                          .counting = Counting::None,
                          .ofMbarrier = true};
    const Access access = beginAccess(warp, request, request.lanes);
    Block& owner = access.target.ownerSeenBy(warp);
    const auto found = owner.mbarriers.find(access.offset(lane));
    const bool wasOne = access.target.space == Space::Shared && found != owner.mbarriers.end();
    if (wasOne && std::memcmp(access.at(lane), &mark, sizeof mark) == 0) return found->second;
    warp.run.fail(
        FaultKind::Uninitialised, {instruction.line},
        fmt::format(
            "{} uses {} as an mbarrier, but {}", warp.describe(lane),
            describePlace(warp.run, access.target.space, access.target.buffer, access.offset(lane)),
            wasOne ? "it has been overwritten or invalidated since mbarrier.init."
            : &owner == &warp.block
                ? "no mbarrier.init has set one up there. Let one thread do that, and then call __syncthreads()."
                : "its block has not set one up there yet. After mbarrier.init, let the whole cluster meet at its "
                  "barrier."));
}

void arriveAtMbarriers(Warp& warp, const Instruction& instruction, const Words& arrivals) {
    signalEach(warp, instruction, [&](int lane) { return Signal{.arrivals = arrivals[lane]}; });
}

bool decodeMemoryBarrier(Decoder& decoder) { return decodeOneOf(decoder, {{"mbarrier", decodeMbarrier}}); }

}  // namespace ridgepoint::sim
