// setp and set, where the operands or the result are f16 or bf16.
#include "labs/sim/instructions/comparison.h"
#include "labs/sim/instructions/number_format.h"

namespace ridgepoint::sim {
namespace {

// Operands: two destinations for setp, or d and the bits that mean true for set; a, b; the predicate to combine with.
// The operands' type follows the three modifiers of the condition.
constexpr std::size_t typeModifier = 3;

Number comparedType(const Instruction& instruction) {
    return static_cast<Number>(instruction.modifiers.own[typeModifier]);
}

LaneMask lanesThatHold(const Warp& warp, const Instruction& instruction, int part) {
    const Number type = comparedType(instruction);
    const auto order = [&](auto valueOf) {
        const auto side = [&](std::size_t operand) {
            return [&valueOf, words = warp.words(instruction.operands[operand])](int lane) {
                return valueOf(words, lane);
            };
        };
        return conditionOf(warp, instruction, orderOf(side(2), side(3)));
    };
    if (type == Number::F64) return order(laneValue<double>);
    if (isInteger(type))
        return order([&](const Words* words, int lane) {
            const std::uint64_t value =
                extended(type, widthOf(type) == 64 ? laneValue<std::uint64_t>(words, lane) : words[0][lane]);
            return isSigned(type) ? value ^ std::uint64_t{1} << 63 : value;
        });
    return order([&, format = formatOf(type)](const Words* words, int lane) {
        const std::uint32_t code = words[0][lane] >> 16 * part;
        return valueOfCode(format, instruction.modifiers.flush ? flushedCode(format, code) : code);
    });
}

void setPredicates(Warp& warp, const Instruction& instruction) {
    const LaneMask low = lanesThatHold(warp, instruction, 0);
    if (partsOf(comparedType(instruction)) == 2)
        warp.setPredicate(instruction.operands[1], lanesThatHold(warp, instruction, 1));
    warp.setPredicate(instruction.operands[0], low);
}

void setValues(Warp& warp, const Instruction& instruction) {
    const LaneMask low = lanesThatHold(warp, instruction, 0);
    const LaneMask high = partsOf(comparedType(instruction)) == 2 ? lanesThatHold(warp, instruction, 1) : low;
    const auto truth = warp.constant<std::uint32_t>(instruction.operands[1]);
    warp.compute(instruction.operands[0],
                 [&](int lane) { return truth & ((laneFill(low, lane) & 0xffff) | laneFill(high, lane) << 16); });
}

void addCompared(Decoder& decoder, Number type) {
    decoder.modifiers().flush = decoder.take("ftz");
    decoder.addSource(1, operandType(type));
    decoder.addSource(2, operandType(type));
    decodeCondition(decoder);
    decoder.modifiers().own[typeModifier] = static_cast<std::uint8_t>(type);
}

void decodeSetPredicate(Decoder& decoder) {
    const Number type = takeNumber(decoder);
    decoder.addDestinations(0, Type::Pred, partsOf(type));
    if (partsOf(type) == 1) decoder.addSink();
    addCompared(decoder, type);
    decoder.instruction().execute = setPredicates;
}

void decodeSet(Decoder& decoder) {
    const Number result = takeNumber(decoder);
    decoder.addDestination(0, Type::B32);
    decoder.addConstant(isInteger(result) ? ~0U : codeOf(formatOf(result), 1) * 0x10001);
    addCompared(decoder, takeNumber(decoder));
    decoder.instruction().execute = setValues;
}

}  // namespace

bool decodeHalfComparison(Decoder& decoder) {
    return namesHalfType(decoder) && decodeOneOf(decoder, {{"setp", decodeSetPredicate}, {"set", decodeSet}});
}

}  // namespace ridgepoint::sim
