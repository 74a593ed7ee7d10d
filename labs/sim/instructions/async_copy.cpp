// cp.async. The bytes move at once; the race detector holds them back until they are awaited.
#include "labs/sim/instructions/memory_barrier.h"
#include "labs/sim/instructions/memory_order.h"

#include <utility>

namespace ridgepoint::sim {
namespace {

Request sourceRequest(const Warp& warp, const Instruction& instruction, int size) {
    const MemoryUse& use = instruction.secondMemory;
    return {instruction, use, warp.words(use.address), warp.active, Direction::Load, size};
}

// For the ragged end of a tile, where fewer bytes are read than are written.
void readPart(Warp& warp, Request request, const Words& sizes, Payload& into) {
    const LaneMask lanes = request.lanes;
    const int size = std::exchange(request.size, 1);
    request.elementSize = 1;
    for (int byte = 0; byte < size; ++byte, ++request.use.offset) {
        request.lanes = lanes & lanesWhere([&](int lane) { return sizes[lane] > static_cast<unsigned>(byte); });
        Words bytes{};
        load(warp, request, &bytes);
        for (const int lane : lanesOf(request.lanes)) into[byte / 4][lane] |= bytes[lane] << byte % 4 * 8;
        request.counting = Counting::None;
    }
}

// Operands: how many bytes to read, and whether to read none. Modifiers: how many to write, and .cg.
void copy(Warp& warp, const Instruction& instruction) {
    const int size = instruction.modifiers.own[0];
    const Words& sizes = *warp.words(instruction.operands[0]);
    const LaneMask reading =
        warp.active & ~warp.predicate(instruction.operands[1]) & lanesWhere([&](int lane) { return sizes[lane] != 0; });
    Payload bytes;
    std::fill_n(bytes.begin(), size / 4, Words{});
    Request source = sourceRequest(warp, instruction, size);
    source.pastL1 = instruction.modifiers.own[1] != 0;
    source.lanes = reading & lanesWhere([&](int lane) { return sizes[lane] >= static_cast<unsigned>(size); });
    load(warp, source, bytes.data());
    if (source.lanes != reading) {
        if (source.lanes != 0) source.counting = Counting::Continuation;
        source.lanes ^= reading;
        readPart(warp, source, sizes, bytes);
    }
    Request target = requestOf(warp, instruction, Direction::Store, size);
    target.counting = Counting::None;
    target.asynchronous = true;
    store(warp, target, bytes);
}

void commit(Warp& warp, const Instruction&) { warp.run.announce(&Observer::onCopiesCommitted, warp); }

void await(Warp& warp, const Instruction& instruction) {
    warp.run.announce(&Observer::onCopiesAwaited, warp, warp.constant<int>(instruction.operands[0]));
}

// Operands: the arrivals.
void arriveAfterCopies(Warp& warp, const Instruction& instruction) {
    warp.run.announce(&Observer::onCopiesAwaited, warp, -1);
    arriveAtMbarriers(warp, instruction, *warp.words(instruction.operands[0]));
}

void decodeTransfer(Decoder& decoder, bool hasCachePolicy, bool pastL1) {
    Decoder::require(decoder.takeSpace() == Space::Shared && decoder.takeSpace() == Space::Global);
    decoder.setAddress(0, Space::Shared);
    decoder.setSecondAddress(1, Space::Global);
    const std::uint64_t size = decoder.literal(2);
    Decoder::require(size == 4 || size == 8 || size == 16);
    const bool limited = decoder.operandCount() > (hasCachePolicy ? 4 : 3);
    const bool byPredicate = limited && decoder.operand(3).kind == ptx::Operand::Kind::Register &&
                             decoder.registerBytes(decoder.operand(3)) == 0;
    limited && !byPredicate ? decoder.addSource(3, Type::U32) : decoder.addConstant(size);
    byPredicate ? decoder.addSource(3, Type::Pred) : decoder.addConstant(0);
    decoder.setOwn(size, pastL1);
    decoder.instruction().execute = copy;
}

void decodeCopy(Decoder& decoder) {
    const bool hasCachePolicy = decoder.has("L2::cache_hint");
    const bool pastL1 = decoder.has("cg");
    decoder.needOneOf({"async"});
    MemoryOrder::decode(decoder, {});
    Handler& handler = decoder.instruction().execute;
    if (decoder.take("commit_group")) {
        handler = commit;
    } else if (const auto all = decoder.takeOneOf({"wait_group", "wait_all"})) {
        decoder.addConstant(*all == 1 ? ~0U : decoder.literal(0));
        handler = await;
    } else if (decoder.take("mbarrier")) {
        Decoder::require(decoder.take("arrive") && decoder.take("b64"));
        decoder.setAddress(0, decoder.takeSpace());
        decoder.addConstant(decoder.take("noinc") ? 1 : 0);
        handler = arriveAfterCopies;
    } else {
        decodeTransfer(decoder, hasCachePolicy, pastL1);
    }
}

}  // namespace

bool decodeAsyncCopy(Decoder& decoder) { return decodeOneOf(decoder, {{"cp", decodeCopy}}); }

}  // namespace ridgepoint::sim
