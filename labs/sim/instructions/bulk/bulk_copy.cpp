// cp.async.bulk and cp.reduce.async.bulk, with or without a tensor map. The bytes move at once; the observers hold
// them back until they are awaited.
#include "base/error.h"
#include "labs/sim/instructions/bulk/pieces.h"
#include "labs/sim/instructions/bulk/reduction.h"
#include "labs/sim/instructions/memory_barrier.h"
#include "labs/sim/instructions/memory_order.h"
#include "labs/sim/instructions/options.h"
#include "labs/sim/machine/cluster.h"

namespace ridgepoint::sim {
namespace {

// The memory operand is the shared side, and the second one the global side or the tensor map.
// The Extent is the bytes, or the coordinates.
enum Position : std::size_t { BarrierBase, BarrierOffset, Destinations, Extent };

struct Options {
    Direction direction;
    std::uint8_t rank;  // 0 without a tensor map
    bool multicasts;
    Update update;
    Type type;  // of a reduction without a tensor map
};

// What a load puts where the box leaves the tensor, if it is not zero: NaN in every floating-point type.
constexpr std::uint16_t nanFill = 0x7ff7;

Address addressIn(const Warp& warp, const MemoryUse& use, int lane) {
    const Words* words = warp.words(use.address);
    return (use.wideAddress ? laneValue<Address>(words, lane) : words[0][lane]) + use.offset;
}

Type typeOf(const TensorMapArguments& map) {
    constexpr std::array types{Type::U8,  Type::U16, Type::U32,  Type::S32, Type::U64, Type::S64, Type::F16,
                               Type::F32, Type::F64, Type::Bf16, Type::F32, Type::F32, Type::F32};
    return types.at(map.dataType);
}

// move(global bytes, shared bytes) for each part of the copy, once it has been checked and announced.
template <class Move>
void carryOut(Warp& warp, const BulkCopy& copy, Move move) {
    warp.run.announce(&Observer::onBulkCopy, warp, copy);
    std::array<Words, 2> addresses{};
    Request request{copy.instruction, {0, copy.instruction.secondMemory.site, true, Space::Global},
                    addresses.data(), laneBit(copy.lane),
                    copy.direction,   pieceBytes};
    request.counting = Counting::None;
    request.asynchronous = copy.direction == Direction::Store;
    if (copy.direction == Direction::Atomic) request.strength = Strength::Atomic;
    copy.forEachGlobalAccess([&](std::int64_t global, std::int64_t shared, int size) {
        for (int word = 0; word < 2; ++word) addresses[word][copy.lane] = wordOf(copy.buffer->address + global, word);
        request.size = request.elementSize = size;
        const Access access = beginAccess(warp, request, request.lanes);
        move(std::span(access.at(copy.lane), size), &copy.block->shared[shared]);
    });
    ++warp.run.changes;
    // So that a loop of large copies comes to the limit on instructions in good time.
    warp.run.executed += std::ssize(copy.pieces) / warpSize;
}

void roundToTf32(std::byte* values, std::size_t bytes) {
    for (std::byte* at = values; at < values + bytes; at += sizeof(float)) {
        float value = 0;
        std::memcpy(&value, at, sizeof value);
        const std::uint32_t rounded = codeOf(tf32Format, value) << (32 - tf32Format.bits());
        std::memcpy(at, &rounded, sizeof rounded);
    }
}

void load(Warp& warp, BulkCopy& copy, const std::optional<TensorMapArguments>& map, std::uint32_t barrierAddress) {
    const Instruction& instruction = copy.instruction;
    Words addresses{};
    addresses[copy.lane] = barrierAddress;
    Mbarrier& barrier = mbarrierAt(warp, instruction, {0, instruction.memory.site, false, Space::Shared}, &addresses,
                                   copy.lane, Direction::Atomic);
    if (barrier.block != copy.block)
        warp.run.fail(FaultKind::OutOfBounds, {instruction.line},
                      warp.describe(copy.lane) +
                          " loads into one block and reports to the mbarrier of another. They must be the same.");
    copy.barrier = &barrier;
    std::array<std::uint16_t, pieceBytes / 2> fill;
    fill.fill(map && map->outOfBoundsFill != 0 ? nanFill : 0);
    for (const BulkCopy::Piece& piece : copy.pieces)
        if (piece.bytes < pieceBytes) std::memcpy(&copy.block->shared[piece.shared], fill.data(), pieceBytes);
    const bool rounds = map && static_cast<TensorElement>(map->dataType) >= TensorElement::Tf32;
    carryOut(warp, copy, [&](std::span<std::byte> global, std::byte* shared) {
        std::ranges::copy(global, shared);
        if (rounds) roundToTf32(shared, global.size());
    });
    warp.run.announce(&Observer::onArrival, warp, laneBit(copy.lane), barrier);
    barrier.deliveredBytes += copy.sharedBytes();
    barrier.copyLine = instruction.line;
    barrier.copiesUnseen = true;
    warp.block.cluster.settle(barrier);
}

void loadToEachBlock(Warp& warp, BulkCopy& copy, const std::optional<TensorMapArguments>& map) {
    const Instruction& instruction = copy.instruction;
    const auto operand = [&](Position position) { return (*warp.words(instruction.operands[position]))[copy.lane]; };
    const std::uint32_t barrier = operand(BarrierBase) + operand(BarrierOffset);
    if (!optionsOf<Options>(instruction).multicasts) return load(warp, copy, map, barrier);
    const std::uint32_t ranks = operand(Destinations) & 0xffff;
    std::deque<Block>& blocks = warp.block.cluster.blocks;
    if (ranks >> blocks.size() != 0)
        warp.run.fail(FaultKind::OutOfBounds, {instruction.line},
                      fmt::format("{} multicasts with the mask {:#x}, and its cluster's ranks end at {}.",
                                  warp.describe(copy.lane), ranks, blocks.size() - 1));
    for (const int rank : lanesOf(ranks)) {
        copy.block = &blocks[rank];
        load(warp, copy, map, addresses::withRank(addresses::withoutRank(barrier), rank));
        copy.repeats = true;
    }
}

void store(Warp& warp, const BulkCopy& copy) {
    carryOut(warp, copy,
             [](std::span<std::byte> global, std::byte* shared) { std::copy_n(shared, global.size(), global.data()); });
}

void reduce(Warp& warp, const BulkCopy& copy, Type type, Update update, bool flushes) {
    const Reduction reduction = reductionFor(type, update, flushes);
    if (reduction == nullptr)
        warp.run.giveUp(spelling(*copy.instruction.statement) + " on this element type", copy.instruction.line);
    carryOut(warp, copy, [&](std::span<std::byte> global, std::byte* shared) { reduction(update, global, shared); });
}

void copyForLane(Warp& warp, const Instruction& instruction, int lane) {
    const auto options = optionsOf<Options>(instruction);
    const auto extent = [&](std::size_t index) { return (*warp.words(instruction.operands[Extent + index]))[lane]; };
    const Address shared = addressIn(warp, instruction.memory, lane);
    const Address global = addressIn(warp, instruction.secondMemory, lane);
    BulkCopy copy{instruction, lane, options.direction, &warp.block};
    std::optional<TensorMapArguments> map;
    if (options.rank == 0) {
        planRange(warp, copy, shared, global, extent(0));
    } else {
        Coordinates corner{};
        for (std::size_t index = 0; index < options.rank; ++index)
            corner[index] = static_cast<std::int32_t>(extent(index));
        planBox(warp, copy, shared, map.emplace(tensorMapAt(warp, copy, global, options.rank)), corner);
    }
    if (options.direction == Direction::Load) return loadToEachBlock(warp, copy, map);
    if (options.direction == Direction::Store) return store(warp, copy);
    const TensorElement element = map ? static_cast<TensorElement>(map->dataType) : TensorElement::F32;
    reduce(warp, copy, map ? typeOf(*map) : options.type, options.update,
           element == TensorElement::F32Ftz || element == TensorElement::Tf32Ftz);
}

void copyForEachLane(Warp& warp, const Instruction& instruction) {
    for (const int lane : lanesOf(warp.active)) copyForLane(warp, instruction, lane);
}

void commit(Warp& warp, const Instruction&) { warp.run.announce(&Observer::onBulkCommitted, warp); }

// Operands: the groups that may stay pending. Modifiers: .read.
void await(Warp& warp, const Instruction& instruction) {
    const int groupsLeft = warp.constant<int>(instruction.operands[0]);
    warp.run.announce(&Observer::onBulkAwaited, warp, groupsLeft, instruction.modifiers.own[0] != 0);
}

Options takeOptions(Decoder& decoder) {
    const Space to = decoder.takeSpace();
    const Space from = decoder.takeSpace();
    const bool loads = to == Space::Shared && from == Space::Global;
    Decoder::require(loads || (to == Space::Global && from == Space::Shared));
    Decoder::require(decoder.take(loads ? "mbarrier::complete_tx::bytes" : "bulk_group"));
    decoder.ignore({"L2::cache_hint", "tile", "noftz"});
    Options options{loads ? Direction::Load : Direction::Store};
    options.multicasts = loads && decoder.take("multicast::cluster");
    if (decoder.take("tensor"))
        options.rank = static_cast<std::uint8_t>(decoder.needOneOf({"1d", "2d", "3d", "4d", "5d"}) + 1);
    if (loads || !decoder.take("reduce")) return options;
    options.direction = Direction::Atomic;
    options.update = static_cast<Update>(decoder.needOneOf({"add", "min", "max", "and", "or", "xor", "inc", "dec"}));
    if (options.rank == 0) options.type = decoder.takeType();
    return options;
}

void decodeTransfer(Decoder& decoder) {
    const Options options = takeOptions(decoder);
    const bool loads = options.direction == Direction::Load;
    decoder.setAddress(loads ? 0 : 1, Space::Shared);
    decoder.setSecondAddress(loads ? 1 : 0, options.rank == 0 ? Space::Global : Space::Generic);
    if (loads) {
        const ptx::Operand& barrier = decoder.operand(options.rank == 0 ? 3 : 2);
        Decoder::require(barrier.kind == ptx::Operand::Kind::Address);
        decoder.addSource(barrier.parts[0], Type::U32);
        decoder.addConstant(barrier.bits);
    } else {
        decoder.addConstant(0);
        decoder.addConstant(0);
    }
    options.multicasts ? decoder.addSource(options.rank == 0 ? 4 : 3, Type::U16) : decoder.addConstant(0);
    const std::span coordinates = std::span(decoder.operand(loads ? 1 : 0).parts).subspan(1);
    Decoder::require(coordinates.size() == options.rank);
    for (const ptx::Operand& coordinate : coordinates) decoder.addSource(coordinate, Type::S32);
    if (options.rank == 0) decoder.addSource(2, Type::U32);
    setOptions(decoder, options);
    decoder.instruction().execute = copyForEachLane;
}

}  // namespace

bool decodeBulkCopy(Decoder& decoder) {
    if (decoder.opcode() != "cp" || !decoder.take("bulk")) return false;
    decoder.needOneOf({"async"});
    Handler& handler = decoder.instruction().execute;
    if (decoder.take("prefetch")) {
        decoder.ignore({""});
        handler = [](Warp&, const Instruction&) {};
    } else if (decoder.take("commit_group")) {
        handler = commit;
    } else if (decoder.take("wait_group")) {
        decoder.addConstant(decoder.literal(0));
        decoder.setOwn(decoder.take("read"));
        handler = await;
    } else {
        decodeTransfer(decoder);
    }
    return true;
}

}  // namespace ridgepoint::sim
