// atom, red and fences. The lanes of a warp take their turns in order, or backwards if the launch says so.
#include "labs/sim/instructions/lanewise.h"
#include "labs/sim/instructions/memory_order.h"
#include "labs/sim/instructions/update.h"

#include <cstring>

namespace ridgepoint::sim {
namespace {

// Operands: the results, the values, and what compare-and-swap stores. Modifiers: the update, the elements,
// and whether shared memory lacks an instruction for it.
template <class T, auto update>
void updateEachLane(Warp& warp, const Instruction& instruction) {
    const auto kind = static_cast<Update>(instruction.modifiers.own[0]);
    const std::size_t count = instruction.modifiers.own[1];
    Request request = orderedRequest(warp, instruction, Direction::Atomic, static_cast<int>(count * sizeof(T)));
    request.overwrites = kind == Update::Exchange && instruction.flow.read == 0;
    if (instruction.modifiers.own[2] != 0) request.counting = Counting::Retries;
    std::array<Lanes<T>, 8> olds;
    std::fill_n(olds.begin(), count, Lanes<T>{});
    const Words* replacements = warp.words(instruction.operands.back());
    forEachAccess(warp, request, [&](const Access& access) {
        for (std::size_t element = 0; element < count; ++element) {
            const Words* values = warp.words(instruction.operands[count + element]);
            for (LaneMask left = access.lanes(); left != 0;) {
                const int lane = takeLane(left, warp.run.launch.backwards);
                std::byte* place = access.at(lane) + element * sizeof(T);
                T& old = olds[element][lane];
                std::memcpy(&old, place, sizeof old);
                const T updated = update(kind, old, laneValue<T>(values, lane), laneValue<T>(replacements, lane),
                                         access.target.space);
                warp.run.changes += std::memcmp(place, &updated, sizeof updated) != 0 ? 1 : 0;
                std::memcpy(place, &updated, sizeof updated);
            }
        }
    });
    for (std::size_t element = 0; element < count; ++element) warp.write(instruction.operands[element], olds[element]);
}

Handler handlerFor(Type type, Update kind) {
    Handler handler = nullptr;
    if (isInteger(type)) {
        withIntegerType(type, [&]<class T>(T) { handler = updateEachLane<T, updateInteger<T>>; });
        return handler;
    }
    Decoder::require(kind <= Update::Maximum);
    switch (type) {
    case Type::F16: return updateEachLane<std::uint16_t, updateHalves<std::uint16_t, halfFormat>>;
    case Type::F16x2: return updateEachLane<std::uint32_t, updateHalves<std::uint32_t, halfFormat>>;
    case Type::Bf16: return updateEachLane<std::uint16_t, updateHalves<std::uint16_t, bfloatFormat>>;
    case Type::Bf16x2: return updateEachLane<std::uint32_t, updateHalves<std::uint32_t, bfloatFormat>>;
    default: Decoder::require(kind == Update::Add);
    }
    withFloatType(type, [&]<class T>(T) { handler = updateEachLane<T, addFloat<T>>; });
    return handler;
}

void decodeUpdate(Decoder& decoder) {
    MemoryOrder::decode(decoder, {.strength = Strength::Atomic});
    decoder.take("noftz");
    const auto kind =
        static_cast<Update>(decoder.needOneOf({"add", "min", "max", "and", "or", "xor", "inc", "dec", "exch", "cas"}));
    const std::size_t count = decoder.takeVectorLength();
    const Type type = decoder.takeType();
    Decoder::require(count * bytesOf(type) <= 16);
    const std::size_t address = decoder.opcode() == "atom" ? 1 : 0;
    if (address == 1) decoder.addDestinations(0, type, count);
    while (decoder.instruction().operands.size() < count) decoder.addSink();
    decoder.setAddress(address, decoder.takeSpace());
    decoder.addSources(address + 1, type, count);
    if (kind == Update::CompareAndSwap) decoder.addSource(address + 2, type);
    decoder.setOwn(kind, count, kind < Update::Exchange && (!isInteger(type) || bytesOf(type) == 8));
    decoder.instruction().execute = handlerFor(type, kind);
}

void fence(Warp& warp, const Instruction& instruction) {
    const MemoryOrder order = MemoryOrder::of(instruction);
    if (order.releases) warp.run.announce(&Observer::onFence, warp, order.scope);
}

void fenceProxy(Warp& warp, const Instruction&) { warp.run.announce(&Observer::onProxyFence, warp); }

void decodeFence(Decoder& decoder) {
    if (decoder.has("proxy") && (decoder.has("async") || decoder.has("async::generic")) && !decoder.has("global")) {
        decoder.ignore({""});
        decoder.instruction().execute = fenceProxy;
        return;
    }
    // The other proxy fences order one thread's own accesses, which are in order here anyway.
    const bool ordersOthers = !decoder.has("proxy") && !decoder.has("mbarrier_init");
    if (!ordersOthers) decoder.ignore({""});
    decoder.ignore({"sync_restrict", "shared::"});
    MemoryOrder::decode(decoder, {.releases = ordersOthers});
    decoder.instruction().execute = fence;
}

}  // namespace

bool decodeAtomic(Decoder& decoder) {
    return decodeOneOf(
        decoder, {{"atom", decodeUpdate}, {"red", decodeUpdate}, {"fence", decodeFence}, {"membar", decodeFence}});
}

}  // namespace ridgepoint::sim
