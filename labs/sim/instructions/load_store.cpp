// ld and st, in every space and width.
#include "labs/sim/instructions/memory_order.h"

namespace ridgepoint::sim {
namespace {

// The operands are the elements. Modifiers: the bytes of one, whether it is signed, and a bit for each
// destination that is a 64-bit register.
Request requestFor(Warp& warp, const Instruction& instruction, Direction direction) {
    const int elementSize = instruction.modifiers.own[0];
    Request request =
        orderedRequest(warp, instruction, direction, elementSize * static_cast<int>(instruction.operands.size()));
    request.elementSize = elementSize;
    return request;
}

void loadRegister(Warp& warp, const Instruction& instruction) {
    load(warp, requestFor(warp, instruction, Direction::Load), warp.destination(instruction.operands[0]));
}

void loadElements(Warp& warp, const Instruction& instruction) {
    const Request request = requestFor(warp, instruction, Direction::Load);
    const auto size = static_cast<std::size_t>(request.elementSize);
    const bool isSigned = instruction.modifiers.own[1] != 0;
    Payload loaded;
    if (warp.active != allLanes) std::fill_n(loaded.begin(), wordsToHold(request.size), Words{});
    load(warp, request, loaded.data());
    for (std::size_t element = 0; element < instruction.operands.size(); ++element) {
        Words* into = warp.destination(instruction.operands[element]);
        const Words* from = &loaded[element * size / 4];
        if (size > 4) {
            for (std::size_t word = 0; word < size / 4; ++word) blend(into[word], from[word], warp.active);
            continue;
        }
        const auto unused = static_cast<unsigned>(32 - 8 * size);
        const auto above = static_cast<unsigned>(unused - element * size % 4 * 8);
        const std::uint32_t kept = isSigned ? ~0U : ~0U >> unused;
        Words value;
        for (int lane = 0; lane < warpSize; ++lane)
            value[lane] = static_cast<std::int32_t>((*from)[lane] << above) >> unused & kept;
        blend(into[0], value, warp.active);
        if ((instruction.modifiers.own[2] >> element & 1) == 0) continue;
        for (int lane = 0; lane < warpSize; ++lane)
            value[lane] = isSigned ? static_cast<std::int32_t>(value[lane]) >> 31 : 0;
        blend(into[1], value, warp.active);
    }
}

void storeElements(Warp& warp, const Instruction& instruction) {
    Request request = requestFor(warp, instruction, Direction::Store);
    const auto size = static_cast<std::size_t>(request.elementSize);
    Payload values;
    for (std::size_t element = 0; element < instruction.operands.size(); ++element) {
        const Words* from = warp.words(instruction.operands[element]);
        Words* into = &values[element * size / 4];
        const auto shift = static_cast<unsigned>(element * size % 4 * 8);
        if (shift == 0) {
            for (std::size_t word = 0; word * 4 < size; ++word) into[word] = from[word];
            continue;
        }
        for (int lane = 0; lane < warpSize; ++lane)
            (*into)[lane] = ((*into)[lane] & ((1U << shift) - 1)) | (*from)[lane] << shift;
    }
    store(warp, request, values);
}

struct Shape {
    Type type;
    std::size_t count;
};

Shape decodeShape(Decoder& decoder, std::size_t addressOperand) {
    MemoryOrder::decode(decoder, {});
    decoder.setAddress(addressOperand, decoder.takeSpace());
    const Shape shape{decoder.takeType(), decoder.takeVectorLength()};
    Decoder::require(shape.type != Type::Pred && shape.count * bytesOf(shape.type) <= widestAccess);
    return shape;
}

void decodeLoad(Decoder& decoder) {
    const auto [type, count] = decodeShape(decoder, 1);
    decoder.addDestinations(0, type, count);
    unsigned widened = 0;
    for (std::size_t element = 0; element < count; ++element)
        if (bytesOf(type) < 8 && decoder.registerBytes(decoder.parts(0)[element]) == 8) widened |= 1U << element;
    decoder.setOwn(bytesOf(type), isSigned(type), widened);
    const bool asLoaded = count == 1 && widened == 0 && (bytesOf(type) >= 4 || !isSigned(type));
    decoder.instruction().execute = asLoaded ? fastest<loadRegister>() : fastest<loadElements>();
}

void decodeStore(Decoder& decoder) {
    const auto [type, count] = decodeShape(decoder, 0);
    decoder.addSources(1, type, count);
    decoder.setOwn(bytesOf(type));
    decoder.instruction().execute = fastest<storeElements>();
}

}  // namespace

bool decodeLoadStore(Decoder& decoder) {
    return decodeOneOf(decoder, {{"ld", decodeLoad}, {"ldu", decodeLoad}, {"st", decodeStore}});
}

}  // namespace ridgepoint::sim
