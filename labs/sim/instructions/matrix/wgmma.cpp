// wgmma: D = A * B + D for a warpgroup. Its four warps meet, and each then works out its 16 rows at once; the
// observers hold the result back until it is awaited.
#include "base/error.h"
#include "labs/sim/instructions/matrix/matrix.h"
#include "labs/sim/instructions/matrix/shared_operand.h"
#include "labs/sim/instructions/matrix/tensor_core.h"
#include "labs/sim/instructions/matrix/whole_warp.h"
#include "labs/sim/instructions/options.h"
#include "labs/sim/machine/bulk_copy.h"
#include "labs/sim/machine/objects.h"

namespace ridgepoint::sim {
namespace {

using Role = Fragment::Role;

constexpr int rowsOfWarp = 16;
constexpr int mostColumns = 256;
constexpr int columnsAtOnce = 64;
constexpr int piecesOfLine = wgmmaDepthBytes / pieceBytes;
constexpr int keptBitsOfFp8 = 13;

// After these come A's descriptor or its four registers, and then D's registers.
enum Position : std::size_t { Accumulates, RightDescriptor, Left };

struct Product {
    std::uint16_t columns;
    Number sum, left, right;
    bool leftInRegisters, leftTransposed, rightTransposed, negated, staysFinite;

    [[nodiscard]] int depth() const { return 8 * wgmmaDepthBytes / widthOf(left); }
    [[nodiscard]] std::size_t firstSum() const { return Left + (leftInRegisters ? 4 : 1); }
};

void checkBounds(Warp& warp, const Instruction& instruction, std::span<const std::int32_t> pieces, char factor) {
    Target target;
    for (const std::int32_t piece : pieces) {
        if (piece >= target.objectStart && piece + pieceBytes <= target.objectEnd) continue;
        const Address address = addresses::plainSharedStart + piece;
        target = sharedTarget(warp, address);
        if (target.holds(0, pieceBytes)) continue;
        warp.run.fail(FaultKind::OutOfBounds, {instruction.line},
                      fmt::format("The wgmma of {} reads its {} at {}, outside the block's shared arrays. A descriptor "
                                  "holds a shared address and two offsets, each in units of 16 bytes.",
                                  warp.describe(0), factor,
                                  piece < 0 ? fmt::format("shared address {}", address)
                                            : describePlace(warp.run, Space::Shared, nullptr, piece)));
    }
}

void addIntegers(const Product& product, Shape shape, const Matrix& left, const Matrix& right, Matrix& sums) {
    for (int row = 0; row < shape.m; ++row)
        for (int column = 0; column < shape.n; ++column) {
            double& sum = sums[row * shape.n + column];
            for (int term = 0; term < shape.k; ++term)
                sum += left[row * shape.k + term] * right[column * shape.k + term];
            if (product.staysFinite) sum = std::clamp<double>(sum, INT32_MIN, INT32_MAX);
        }
}

void addProducts(const Product& product, Shape shape, const Matrix& left, const Matrix& right, Matrix& sums) {
    if (isInteger(product.left)) return addIntegers(product, shape, left, right, sums);
    TensorPass pass{shape, formatOf(product.left), formatOf(product.sum), 0, shape.k, formatOf(product.right)};
    if (widthOf(product.left) == 8) pass.keptBits = keptBitsOfFp8;
    accumulate(pass, left, right, sums);
}

void multiplyRows(Warp& warp, const Instruction& instruction) {
    const auto product = optionsOf<Product>(instruction);
    const auto descriptorAt = [&](Position position) {
        return warp.constant<std::uint64_t>(instruction.operands[position]);
    };
    const std::byte* shared = warp.block.shared.data();
    const SharedOperand rightOperand(descriptorAt(RightDescriptor), product.right, product.rightTransposed);
    std::vector<std::int32_t> pieces;
    rightOperand.findPieces(0, product.columns, pieces);
    checkBounds(warp, instruction, pieces, 'B');

    Matrix left;
    if (product.leftInRegisters) {
        unpack(warp, &instruction.operands[Left], {Role::Left, product.left, rowsOfWarp, product.depth()}, left);
    } else {
        const SharedOperand leftOperand(descriptorAt(Left), product.left, product.leftTransposed);
        leftOperand.findPieces(warp.index % warpsInWarpgroup * rowsOfWarp, rowsOfWarp, pieces);
        const auto ofLeft = std::span(pieces).last(std::size_t{rowsOfWarp} * piecesOfLine);
        checkBounds(warp, instruction, ofLeft, 'A');
        leftOperand.read(shared, ofLeft, left);
    }
    if (product.negated)
        for (int index = 0; index < rowsOfWarp * product.depth(); ++index) left[index] = -left[index];
    warp.run.announce(&Observer::onWarpBarrier, warp, allLanes);
    warp.run.announce(&Observer::onWgmma, warp, instruction, std::span<const std::int32_t>(pieces));

    const Slot* registers = &instruction.operands[product.firstSum()];
    Matrix right;
    Matrix sums;
    for (int first = 0; first < product.columns; first += columnsAtOnce) {
        const Shape shape{rowsOfWarp, std::min(columnsAtOnce, product.columns - first), product.depth()};
        const Fragment fragment{Role::Sum, product.sum, shape.m, shape.n};
        rightOperand.read(shared, std::span(pieces).subspan(first * piecesOfLine, shape.n * piecesOfLine), right);
        if ((warp.predicate(instruction.operands[Accumulates]) & 1) != 0)
            unpack(warp, registers, fragment, sums);
        else
            std::fill_n(sums.begin(), shape.m * shape.n, 0.0);
        addProducts(product, shape, left, right, sums);
        pack(warp, registers, fragment, sums);
        registers += fragment.registers();
    }
    // So that a loop of these comes to the limit on instructions in good time.
    warp.run.executed += product.columns;
}

void meetWarpgroup(Warp& warp, const Instruction&) { warp.waitAtBarrier(warpgroupMeeting); }

void multiply(Warp& warp, const Instruction& instruction) {
    warp.gathered = warp.live;
    if (leadsWholeWarp(warp, instruction)) multiplyRows(warp, instruction);
}

void fence(Warp& warp, const Instruction&) { warp.run.announce(&Observer::onWgmmaFence, warp); }
void commit(Warp& warp, const Instruction&) { warp.run.announce(&Observer::onWgmmaCommitted, warp); }

void await(Warp& warp, const Instruction& instruction) {
    warp.run.announce(&Observer::onWgmmaAwaited, warp, warp.constant<int>(instruction.operands[0]));
}

Product takeProduct(Decoder& decoder) {
    Product product{};
    product.sum = takeNumber(decoder);
    product.left = takeNumber(decoder);
    product.right = takeNumber(decoder);
    product.staysFinite = decoder.take("satfinite");
    Decoder::require(widthOf(product.left) >= 8 && widthOf(product.left) <= 32 &&
                     widthOf(product.left) == widthOf(product.right));
    Decoder::require(isInteger(product.left) == isInteger(product.sum) &&
                     isInteger(product.right) == isInteger(product.sum));
    for (std::uint16_t columns = 8; columns <= mostColumns; columns += 8)
        if (decoder.take(fmt::format("m64n{}k{}", columns, product.depth()))) product.columns = columns;
    Decoder::require(product.columns != 0 && product.sum != Number::F64);
    product.leftInRegisters = decoder.operand(1).kind == ptx::Operand::Kind::Group;
    if (isInteger(product.left)) return product;
    product.negated = (decoder.literal(4) == 1) != (decoder.literal(5) == 1);
    if (widthOf(product.left) != 16) return product;
    product.leftTransposed = !product.leftInRegisters && decoder.literal(6) != 0;
    product.rightTransposed = decoder.literal(product.leftInRegisters ? 6 : 7) != 0;
    return product;
}

void decodeProduct(Decoder& decoder) {
    decoder.ignore({"sync", "aligned"});
    const Product product = takeProduct(decoder);
    const Shape shape{rowsOfWarp, product.columns, product.depth()};
    const int sums = fragmentOf(Role::Sum, product.sum, shape).registers();
    const int lefts = fragmentOf(Role::Left, product.left, shape).registers();
    decoder.addSource(3, Type::Pred);
    decoder.addSource(2, Type::B64);
    product.leftInRegisters ? decoder.addSources(1, Type::B32, lefts) : decoder.addSource(1, Type::B64);
    decoder.addDestinations(0, operandType(product.sum), sums);
    decoder.addSources(0, operandType(product.sum), sums);
    setOptions(decoder, product);
    decoder.count(&Counters::tensorFlops, 0, 2 * shape.m * shape.n * shape.k / warpSize);
    decoder.instruction().execute = meetWarpgroup;
    decoder.instruction().inner = multiply;
}

}  // namespace

void decodeWgmma(Decoder& decoder) {
    if (decoder.take("mma_async")) return decodeProduct(decoder);
    if (decoder.take("fence")) return runWithWholeWarp<fence>(decoder);
    if (decoder.take("commit_group")) return runWithWholeWarp<commit>(decoder);
    decoder.needOneOf({"wait_group"});
    decoder.addConstant(decoder.literal(0));
    runWithWholeWarp<await>(decoder);
}

}  // namespace ridgepoint::sim
