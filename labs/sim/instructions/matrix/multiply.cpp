#include "labs/sim/instructions/float_math.h"
#include "labs/sim/instructions/matrix/matrix.h"
#include "labs/sim/instructions/matrix/tensor_core.h"
#include "labs/sim/instructions/matrix/whole_warp.h"
#include "labs/sim/instructions/options.h"

// D = A * B + C, for mma.sync and wmma.mma. The operands are the registers of D, the left and right factors, and C.
namespace ridgepoint::sim {
namespace {

using Role = Fragment::Role;

struct Product {
    std::uint8_t m, n;
    std::uint16_t k;
    Number result, left, right, addend;
    std::uint8_t termsInPass;
    bool differences;  // .xor.popc
    bool staysFinite;

    [[nodiscard]] Shape shape() const { return {m, n, k}; }
};

struct Matrices {
    Matrix left, right, sum;
};

template <class AddTerm>
void addTermByTerm(const Product& product, Matrices& matrices, AddTerm addTerm) {
    for (int row = 0; row < product.m; ++row)
        for (int column = 0; column < product.n; ++column) {
            double& sum = matrices.sum[row * product.n + column];
            for (int term = 0; term < product.k; ++term)
                sum = addTerm(matrices.left[row * product.k + term], matrices.right[column * product.k + term], sum);
        }
}

void multiplyIntegers(const Product& product, Matrices& matrices) {
    if (product.differences)
        addTermByTerm(product, matrices, [](double a, double b, double sum) { return sum + std::abs(a - b); });
    else
        addTermByTerm(product, matrices, [](double a, double b, double sum) { return sum + a * b; });
    if (!product.staysFinite) return;
    for (double& sum : std::span(matrices.sum).first(std::size_t{product.m} * product.n))
        sum = std::clamp<double>(sum, INT32_MIN, INT32_MAX);
}

void multiplyDoubles(const Product& product, Rounding rounding, Matrices& matrices) {
    setHostRounding(rounding);
    addTermByTerm(product, matrices, [](double a, double b, double sum) { return std::fma(a, b, sum); });
    setHostRounding(Rounding::Nearest);
}

// The H100 widens fp8 to f16 and makes two passes from zero, over the low and then the high halves of the registers.
// An ordinary addition brings in C.
void multiplyFp8(const Product& product, Matrices& matrices) {
    const auto sortByHalves = [&](Matrix& matrix, int lines) {
        std::array<double, 32> line{};
        for (int first = 0; first < lines * product.k; first += product.k) {
            std::copy_n(&matrix[first], product.k, line.begin());
            for (int term = 0; term < product.k; ++term)
                matrix[first + term / 2 % 2 * product.k / 2 + term / 4 * 2 + term % 2] = line[term];
        }
    };
    sortByHalves(matrices.left, product.m);
    sortByHalves(matrices.right, product.n);
    Matrix products;
    std::fill_n(products.begin(), product.m * product.n, 0.0);
    for (const int first : {0, product.k / 2})
        accumulate({product.shape(), halfFormat, formatOf(product.result), first, product.k / 2}, matrices.left,
                   matrices.right, products);
    for (int index = 0; index < product.m * product.n; ++index) matrices.sum[index] += products[index];
}

void multiplyFloats(const Product& product, Matrices& matrices) {
    const FloatFormat sum = product.result == product.addend ? formatOf(product.result) : singleFormat;
    for (int first = 0; first < product.k; first += product.termsInPass)
        accumulate({product.shape(), formatOf(product.left), sum, first, product.termsInPass}, matrices.left,
                   matrices.right, matrices.sum);
}

void multiply(Warp& warp, const Instruction& instruction) {
    const auto product = optionsOf<Product>(instruction);
    const Fragment result = fragmentOf(Role::Sum, product.result, product.shape());
    Matrices matrices;
    const Slot* registers = instruction.operands.data() + result.registers();
    const auto take = [&](Role role, Number element, Matrix& into) {
        const Fragment fragment = fragmentOf(role, element, product.shape());
        unpack(warp, registers, fragment, into);
        registers += fragment.registers();
    };
    take(Role::Left, product.left, matrices.left);
    take(Role::Right, product.right, matrices.right);
    take(Role::Sum, product.addend, matrices.sum);
    if (isInteger(product.left))
        multiplyIntegers(product, matrices);
    else if (product.left == Number::F64)
        multiplyDoubles(product, instruction.modifiers.rounding, matrices);
    else if (widthOf(product.left) == 8)
        multiplyFp8(product, matrices);
    else
        multiplyFloats(product, matrices);
    pack(warp, instruction.operands.data(), result, matrices.sum);
}

// wmma's f16 fragments are padded to eight registers with copies, which the tensor cores do not read.
void addFragment(Decoder& decoder, std::size_t operand, const Fragment& fragment) {
    const auto count = static_cast<std::size_t>(fragment.registers());
    Decoder::require(decoder.parts(operand).size() >= count);
    for (const ptx::Operand& part : decoder.parts(operand).first(count))
        decoder.addSource(part, operandType(fragment.element));
}

void decodeProduct(Decoder& decoder, int mostTf32Terms) {
    const Shape written = takeShape(decoder);
    const Shape shape = onTensorCores(written);
    Product product{};
    product.m = static_cast<std::uint8_t>(shape.m);
    product.n = static_cast<std::uint8_t>(shape.n);
    product.k = static_cast<std::uint16_t>(shape.k);
    // Either all four types are written, or, for wmma on f16, only D's and C's.
    product.result = takeNumber(decoder);
    const Number second = takeNumber(decoder);
    const std::optional<Number> third = takeNumberIfAny(decoder);
    product.left = third ? second : Number::F16;
    product.right = third.value_or(Number::F16);
    product.addend = third ? takeNumber(decoder) : second;
    product.termsInPass =
        static_cast<std::uint8_t>(std::min(shape.k, product.left == Number::Tf32 ? mostTf32Terms : 16));
    product.differences = decoder.take("popc") && decoder.needOneOf({"and", "xor"}) == 1;
    product.staysFinite = isInteger(product.left) && decoder.take("satfinite");
    if (product.left == Number::F64) decoder.takeFloatModifiers();
    Decoder::require(isInteger(product.left) == isInteger(product.result) &&
                     (isInteger(product.left) || shape.k <= 32));
    Decoder::require(isInteger(product.left) == isInteger(product.addend) &&
                     widthOf(product.left) == widthOf(product.right));
    setOptions(decoder, product);

    const Fragment result = fragmentOf(Role::Sum, product.result, shape);
    decoder.addDestinations(0, operandType(product.result), result.registers());
    addFragment(decoder, isTransposed(written) ? 2 : 1, fragmentOf(Role::Left, product.left, shape));
    addFragment(decoder, isTransposed(written) ? 1 : 2, fragmentOf(Role::Right, product.right, shape));
    addFragment(decoder, 3, fragmentOf(Role::Sum, product.addend, shape));
    decoder.count(&Counters::tensorFlops, 0, 2 * shape.m * shape.n * shape.k / warpSize);
    runWithWholeWarp<multiply>(decoder);
}

}  // namespace

void decodeMma(Decoder& decoder) {
    Decoder::require(decoder.take("row") && decoder.take("col"));
    decodeProduct(decoder, 8);
}

void decodeWmmaMultiply(Decoder& decoder) {
    decoder.ignore({"row", "col"});  // the loads have already dealt with the layouts
    decodeProduct(decoder, 4);
}

}  // namespace ridgepoint::sim
