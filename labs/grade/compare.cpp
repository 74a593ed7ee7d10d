#include "labs/grade/compare.h"

#include "base/text.h"
#include "labs/runner/job.h"
#include "labs/sim/memory.h"

#include <algorithm>
#include <cmath>

namespace ridgepoint::labs {
namespace {

using Cell = MismatchMap::Cell;

constexpr std::int64_t mostCells = 64;

MismatchMap emptyMap(const std::vector<std::int64_t>& shape) {
    const std::int64_t count = elementCount(shape);
    MismatchMap map{.columns = shape.back()};
    if (shape.size() == 1) {
        // Rows of a whole number of warps, so that a pattern over lanes shows as stripes.
        map.columns = std::min<std::int64_t>(count, 32);
        while (map.columns * map.columns < count) map.columns *= 2;
    }
    map.rows = (count + map.columns - 1) / map.columns;
    map.height = static_cast<int>(std::min(map.rows, mostCells));
    map.width = static_cast<int>(std::min(map.columns, mostCells));
    map.cells.assign(static_cast<std::size_t>(map.height) * map.width, Cell::Outside);
    return map;
}

// A cell shows the worst of its elements.
void mark(MismatchMap& map, std::int64_t index, Cell state) {
    const std::int64_t row = index / map.columns * map.height / map.rows;
    Cell& cell = map.cells[row * map.width + index % map.columns * map.width / map.columns];
    if (cell == Cell::Outside || cell == Cell::Right || state == Cell::Wrong) cell = state;
}

std::vector<std::int64_t> positionOf(std::int64_t index, std::vector<std::int64_t> shape) {
    for (std::size_t axis = shape.size(); axis-- > 0;) {
        const std::int64_t size = shape[axis];
        shape[axis] = index % size;
        index /= size;
    }
    return shape;
}

std::string describe(const Mismatch& mismatch, bool firstIsUnwritten) {
    const std::string element = wrongElementName(mismatch);
    const std::string found = firstIsUnwritten ? "was never written" : fmt::format("is {:.9g}", mismatch.value);
    const std::string allowed =
        mismatch.tolerance == 0 ? "exactly" : fmt::format("to within {:.2g}", mismatch.tolerance);
    std::string text = fmt::format("{} {}, and should be {:.9g} {}.", element, found, mismatch.expected, allowed);
    const std::int64_t count = elementCount(mismatch.shape);
    if (count == 1) return text;
    text += fmt::format(" Wrong: {} of {}", withThousands(mismatch.wrongCount), counted(count, "element"));
    if (mismatch.unwrittenCount == 0) return text + ".";
    return fmt::format("{}, {} of them never written.", text,
                       mismatch.unwrittenCount == mismatch.wrongCount ? "all" : withThousands(mismatch.unwrittenCount));
}

}  // namespace

std::optional<Mismatch> compare(const CaseArgument& argument, const Bytes& output, const Bytes& expected,
                                bool readGarbage) {
    const std::size_t size = elementSize(argument.element);
    const auto stateOf = [&](std::int64_t index) {
        const double value = readElement(argument.element, output, index);
        const double wanted = readElement(Element::F64, expected, 2 * index);
        if (value == wanted || std::abs(value - wanted) <= readElement(Element::F64, expected, 2 * index + 1))
            return Cell::Right;
        if (readGarbage) return Cell::Wrong;
        const auto bytes = std::span(output).subspan(index * size, size);
        return std::ranges::count(bytes, sim::garbageByte) == std::ssize(bytes) ? Cell::Unwritten : Cell::Wrong;
    };
    const std::int64_t count = elementCount(argument.shape);
    std::int64_t first = 0;
    while (first < count && stateOf(first) == Cell::Right) ++first;
    if (first == count) return std::nullopt;

    Mismatch mismatch{.argument = argument.name,
                      .shape = argument.shape,
                      .position = positionOf(first, argument.shape),
                      .value = readElement(argument.element, output, first),
                      .expected = readElement(Element::F64, expected, 2 * first),
                      .tolerance = readElement(Element::F64, expected, 2 * first + 1),
                      .map = emptyMap(argument.shape)};
    for (std::int64_t index = 0; index < count; ++index) {
        const Cell state = stateOf(index);
        mismatch.wrongCount += state == Cell::Right ? 0 : 1;
        mismatch.unwrittenCount += state == Cell::Unwritten ? 1 : 0;
        mark(mismatch.map, index, state);
    }
    mismatch.message = describe(mismatch, stateOf(first) == Cell::Unwritten);
    return mismatch;
}

Mismatch mismatchOf(const CaseArgument& argument, const WrongElement& wrong) {
    const auto element = std::span(wrong.values).subspan(expectedBytesEach);
    Mismatch mismatch{.argument = argument.name,
                      .shape = argument.shape,
                      .wrongCount = wrong.wrongCount,
                      .position = positionOf(wrong.index, argument.shape),
                      .value = readElement(argument.element, element, 0),
                      .expected = readElement(Element::F64, wrong.values, 0),
                      .tolerance = readElement(Element::F64, wrong.values, 1)};
    mismatch.message = describe(mismatch, std::ranges::count(element, sim::garbageByte) == std::ssize(element));
    return mismatch;
}

std::string wrongElementName(const Mismatch& mismatch) {
    std::string element = mismatch.argument;
    for (const std::int64_t index : mismatch.position) element += fmt::format("[{}]", index);
    return element;
}

}  // namespace ridgepoint::labs
