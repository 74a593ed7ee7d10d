// Comparison and selection.
#include "labs/sim/instructions/comparison.h"

#include "labs/sim/instructions/float_math.h"

namespace ridgepoint::sim {
namespace {

constexpr unsigned ifLess = 1;
constexpr unsigned ifEqual = 2;
constexpr unsigned ifGreater = 4;
constexpr unsigned ifUnordered = 8;

template <class T>
Order compareOperands(const Warp& warp, const Instruction& instruction) {
    const auto valuesOf = [&](std::size_t index) {
        return [words = warp.words(instruction.operands[index]), flush = instruction.modifiers.flush](int lane) {
            if constexpr (std::is_same_v<T, float>) return flushed(laneValue<T>(words, lane), flush);
            static_cast<void>(flush);
            return laneValue<T>(words, lane);
        };
    };
    return orderOf(valuesOf(2), valuesOf(3));
}

// Operands: p, its opposite q, a, b, and the predicate to combine with.
template <class T>
void setPredicates(Warp& warp, const Instruction& instruction) {
    const Order order = compareOperands<T>(warp, instruction);
    const LaneMask holds = conditionOf(warp, instruction, order);
    if (instruction.operands[1] != FunctionBuilder::sinkSlot)
        warp.setPredicate(instruction.operands[1], conditionOf(warp, instruction, order, true));
    warp.setPredicate(instruction.operands[0], holds);
}

// The same operands, for the usual setp: one result, and one comparison of the processor's. Modifiers: negate it.
template <class T, class Compare>
void setOnePredicate(Warp& warp, const Instruction& instruction) {
    const Words* a = warp.words(instruction.operands[2]);
    const Words* b = warp.words(instruction.operands[3]);
    const LaneMask holds =
        lanesWhere([&](int lane) { return Compare{}(laneValue<T>(a, lane), laneValue<T>(b, lane)); });
    warp.setPredicate(instruction.operands[0], instruction.modifiers.own[0] != 0 ? ~holds : holds);
}

template <class T>
void simplify(Instruction& instruction) {
    constexpr unsigned every = ifLess | ifEqual | ifGreater | (std::is_integral_v<T> ? 0 : ifUnordered);
    for (const bool negated : {false, true}) {
        const unsigned outcomes = instruction.modifiers.own[0] ^ (negated ? every : 0);
        if (outcomes != ifLess && outcomes != ifGreater && outcomes != ifEqual) continue;
        if (outcomes == ifGreater) std::swap(instruction.operands[2], instruction.operands[3]);
        instruction.modifiers.own[0] = negated ? 1 : 0;
        instruction.execute = outcomes == ifEqual ? fastest<setOnePredicate<T, std::equal_to<>>>()
                                                  : fastest<setOnePredicate<T, std::less<>>>();
        return;
    }
}

// Operands: d, the bits that mean true, a, b, and the predicate to combine with.
template <class T>
void setValue(Warp& warp, const Instruction& instruction) {
    const LaneMask holds = conditionOf(warp, instruction, compareOperands<T>(warp, instruction));
    const auto truth = warp.constant<std::uint32_t>(instruction.operands[1]);
    warp.compute(instruction.operands[0], [&](int lane) { return truth & laneFill(holds, lane); });
}

template <std::size_t wordCount>
void select(Warp& warp, const Instruction& instruction) {
    const auto& slots = instruction.operands;
    const LaneMask first = warp.predicate(slots[3]) ^ (instruction.modifiers.own[0] != 0 ? allLanes : 0);
    for (std::size_t word = 0; word < wordCount; ++word) {
        const Words& a = warp.words(slots[1])[word];
        const Words& b = warp.words(slots[2])[word];
        Words chosen;
        for (int lane = 0; lane < warpSize; ++lane)
            chosen[lane] = b[lane] ^ ((a[lane] ^ b[lane]) & laneFill(first, lane));
        blend(warp.destination(slots[0])[word], chosen, warp.active);
    }
}

template <class T>
T selectBySign(T a, T b, std::int32_t c) {
    return c >= 0 ? a : b;
}
template <class T>
T selectByFloatSign(Modifiers modifiers, T a, T b, float c) {
    return flushed(c, modifiers.flush) >= 0 ? a : b;
}

template <class Visit>
void addCompared(Decoder& decoder, Visit visit) {
    const Type type = decoder.takeType();
    decoder.modifiers().flush = decoder.take("ftz");
    decoder.addSource(1, type);
    decoder.addSource(2, type);
    decodeCondition(decoder);
    isInteger(type) ? withIntegerType(type, visit) : withFloatType(type, visit);
}

void decodeSetPredicate(Decoder& decoder) {
    const std::span<const ptx::Operand> results = decoder.parts(0);
    Decoder::require(results.size() == 1 || results.size() == 2);
    for (const ptx::Operand& result : results) decoder.addDestination(result, Type::Pred);
    if (results.size() == 1) decoder.addSink();
    addCompared(decoder, [&]<class T>(T) {
        decoder.instruction().execute = setPredicates<T>;
        if (results.size() == 1 && decoder.operandCount() == 3 && decoder.modifiers().own[1] == 0 &&
            !decoder.modifiers().flush)
            simplify<T>(decoder.instruction());
    });
}

void decodeSet(Decoder& decoder) {
    const bool asFloat = decoder.needOneOf({"u32", "s32", "f32"}) == 2;
    decoder.addDestination(0, Type::B32);
    decoder.addConstant(asFloat ? std::bit_cast<std::uint32_t>(1.0F) : ~0U);
    addCompared(decoder, [&]<class T>(T) { decoder.instruction().execute = setValue<T>; });
}

void decodeSelect(Decoder& decoder) {
    const Type type = decoder.takeType();
    decoder.addDestination(0, type);
    decoder.addSource(1, type);
    decoder.addSource(2, type);
    decoder.setOwn(decoder.addCondition(3));
    withBitsType(type, [&]<class T>(T) { decoder.instruction().execute = fastest<select<sizeof(T) / 4>>(); });
}

void decodeSelectBySign(Decoder& decoder) {
    decoder.modifiers().flush = decoder.take("ftz");
    const Type type = decoder.takeType();
    const bool byFloat = decoder.needOneOf({"s32", "f32"}) == 1;
    withBitsType(type, [&]<class T>(T) {
        byFloat ? lanewise<selectByFloatSign<T>>(decoder) : lanewise<selectBySign<T>>(decoder);
    });
}

// The outcomes for which the statement's comparison holds.
unsigned takeOutcomes(Decoder& decoder) {
    constexpr std::array outcomes{ifEqual,          ifLess | ifGreater, ifLess,
                                  ifLess | ifEqual, ifGreater,          ifGreater | ifEqual};
    if (const auto ordered = decoder.takeOneOf({"eq", "ne", "lt", "le", "gt", "ge"})) return outcomes[*ordered];
    if (const auto unordered = decoder.takeOneOf({"equ", "neu", "ltu", "leu", "gtu", "geu"}))
        return outcomes[*unordered] | ifUnordered;
    // The names of lt, le, gt and ge for unsigned numbers.
    if (const auto byMagnitude = decoder.takeOneOf({"lo", "ls", "hi", "hs"})) return outcomes[2 + *byMagnitude];
    return decoder.needOneOf({"num", "nan"}) == 0 ? ifLess | ifEqual | ifGreater : ifUnordered;
}

}  // namespace

void decodeCondition(Decoder& decoder) {
    const unsigned outcomes = takeOutcomes(decoder);
    const std::optional<int> combination = decoder.takeOneOf({"and", "or", "xor"});
    if (!combination) decoder.addConstant(allLanes);
    decoder.setOwn(outcomes, combination.value_or(0), combination && decoder.addCondition(3));
}

LaneMask conditionOf(const Warp& warp, const Instruction& instruction, Order order, bool opposite) {
    const auto& own = instruction.modifiers.own;
    const auto when = [&](unsigned outcome, LaneMask lanes) { return (own[0] & outcome) != 0 ? lanes : 0; };
    LaneMask holds = when(ifLess, order.less) | when(ifEqual, order.equal) | when(ifGreater, order.greater) |
                     when(ifUnordered, ~(order.less | order.equal | order.greater));
    if (opposite) holds = ~holds;
    const LaneMask other = warp.predicate(instruction.operands.back()) ^ (own[2] != 0 ? allLanes : 0);
    return own[1] == 0 ? holds & other : own[1] == 1 ? holds | other : holds ^ other;
}

bool decodeComparison(Decoder& decoder) {
    return decodeOneOf(
        decoder,
        {{"setp", decodeSetPredicate}, {"set", decodeSet}, {"selp", decodeSelect}, {"slct", decodeSelectBySign}});
}

}  // namespace ridgepoint::sim
