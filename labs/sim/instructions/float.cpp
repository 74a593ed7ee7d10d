// f32 and f64 arithmetic. The approximate instructions are computed more exactly here than on the GPU.
#include "labs/sim/instructions/float_math.h"
#include "labs/sim/instructions/lanewise.h"

#include <cfenv>

namespace ridgepoint::sim {
namespace {

template <class T>
T add(T a, T b) {
    return canonical(a + b);
}
template <class T>
T subtract(T a, T b) {
    return canonical(a - b);
}
template <class T>
T multiply(T a, T b) {
    return canonical(a * b);
}
template <class T>
T multiplyAdd(T a, T b, T c) {
    return canonical(std::fma(a, b, c));
}
template <class T>
T divide(T a, T b) {
    return canonical(a / b);
}
template <class T>
T reciprocal(T a) {
    return canonical(1 / a);
}
template <class T>
T squareRoot(T a) {
    return canonical(std::sqrt(a));
}
template <class T>
T reciprocalRoot(T a) {
    return canonical(static_cast<T>(1 / std::sqrt(double{a})));
}
template <class T>
T absolute(T a) {
    return canonical(std::abs(a));
}
template <class T>
T negate(T a) {
    return canonical(-a);
}
template <class T>
T withSignOf(T sign, T magnitude) {
    return std::copysign(magnitude, sign);
}

float divideRoughly(float a, float b) { return canonical(std::abs(b) > 0x1p126F ? a * std::copysign(0.0F, b) : a / b); }
float sine(float a) { return canonical(std::sin(flushed(a))); }
float cosine(float a) { return canonical(std::cos(a)); }
float logarithm(float a) { return canonical(std::log2(a)); }
float hyperbolicTangent(float a) { return canonical(std::tanh(a)); }

// Written out, since softmax spends its time here and the C library's does not vectorise.
float powerOfTwo(float a) {
    constexpr double roundingBias = 0x1.8p52;
    const double x = a > -200 ? std::min(a, 200.0F) : -200;
    const double biased = x + roundingBias;
    const double y = (x - (biased - roundingBias)) * 0.6931471805599453;
    double series = 1;
    for (int term = 9; term > 0; --term) series = 1 + series * (y * (1.0 / term));
    const auto scale = std::bit_cast<double>((std::bit_cast<std::uint64_t>(biased) + 1023) << 52);
    return std::isnan(a) ? canonical(a) : static_cast<float>(series * scale);
}

// The seeds from which f64 division and roots are refined read and give only the upper 32 bits.
template <auto function>
double onUpperHalf(double a) {
    const auto upper = [](double value) {
        return std::bit_cast<double>(std::bit_cast<std::uint64_t>(flushed(value)) >> 32 << 32);
    };
    const double result = function(upper(a));
    return !std::isunordered(result, a) ? upper(result) : std::bit_cast<double>(0x7fffffff00000000U);
}

// One NaN is passed over, and -0 is less than +0.
template <class T, bool least>
T extreme(T a, T b) {
    using Bits = std::conditional_t<sizeof(T) == 4, std::uint32_t, std::uint64_t>;
    const auto aBits = std::bit_cast<Bits>(a);
    const auto bBits = std::bit_cast<Bits>(b);
    const T ifEqual = std::bit_cast<T>(least ? aBits | bBits : aBits & bBits);
    const T unequal = (least ? a < b : a > b) | std::isnan(b) ? a : b;
    return canonical(a == b ? ifEqual : unequal);
}

// Modifiers: .NaN, and .xorsign.abs.
template <bool least>
float modifiedExtreme(Modifiers modifiers, float a, float b) {
    a = flushed(a, modifiers.flush);
    b = flushed(b, modifiers.flush);
    if (modifiers.own[0] != 0 && std::isunordered(a, b)) return canonical(a + b);
    if (modifiers.own[1] == 0) return extreme<float, least>(a, b);
    const float magnitude = extreme<float, least>(std::abs(a), std::abs(b));
    return canonical(std::signbit(a) != std::signbit(b) ? -magnitude : magnitude);
}

// Modifiers: the class, in the order of decodeTest.
template <class T>
bool isOfClass(Modifiers modifiers, T a) {
    const int kind = std::fpclassify(a);
    const std::array answers{
        std::isfinite(a),    kind == FP_INFINITE, kind != FP_NAN, kind == FP_NAN, kind == FP_NORMAL || kind == FP_ZERO,
        kind == FP_SUBNORMAL};
    return answers[modifiers.own[0]];
}

template <auto function, class... Floats>
float modified(Modifiers modifiers, Floats... values) {
    return finished(modifiers, function(flushed(values, modifiers.flush)...));
}

template <auto function, class... Floats>
void decodeSingle(Decoder& decoder, float (*)(Floats...)) {
    const Modifiers& modifiers = decoder.modifiers();
    modifiers.flush || modifiers.saturate ? hotLanewise<modified<function, Floats...>>(decoder)
                                          : hotLanewise<function>(decoder);
}

void underRounding(Warp& warp, const Instruction& instruction) {
    setHostRounding(instruction.modifiers.rounding);
    instruction.inner(warp, instruction);
    setHostRounding(Rounding::Nearest);
}

template <auto single, auto wide, int flops = 0>
void decodeArithmetic(Decoder& decoder) {
    decoder.takeFloatModifiers();
    const bool isSingle = decoder.takeType() == Type::F32;
    if (isSingle)
        decodeSingle<single>(decoder, single);
    else if constexpr (!std::is_null_pointer_v<decltype(wide)>)
        hotLanewise<wide>(decoder);
    decoder.count(isSingle ? &Counters::flops32 : &Counters::flops64, 0, flops);
    Decoder::require(decoder.instruction().execute != nullptr);
    applyRounding(decoder.instruction());
}

template <auto single>
void decodeApproximate(Decoder& decoder) {
    decoder.needOneOf({"approx"});
    decodeArithmetic<single, nullptr>(decoder);
}

void decodeDivide(Decoder& decoder) {
    if (decoder.has("approx")) return decodeApproximate<divideRoughly>(decoder);
    decoder.take("full");
    decodeArithmetic<divide<float>, divide<double>, 1>(decoder);
}

template <auto single, auto wide>
void decodeRootOrReciprocal(Decoder& decoder) {
    if (decoder.take("approx") && decoder.has("ftz")) return decodeArithmetic<single, onUpperHalf<wide>>(decoder);
    decodeArithmetic<single, wide>(decoder);
}

template <bool least>
void decodeExtreme(Decoder& decoder) {
    if (!decoder.has("NaN") && !decoder.has("xorsign"))
        return decodeArithmetic<extreme<float, least>, extreme<double, least>>(decoder);
    decoder.takeFloatModifiers();
    decoder.needOneOf({"f32"});
    decoder.setOwn(decoder.take("NaN"), decoder.take("xorsign") && decoder.take("abs"));
    lanewise<modifiedExtreme<least>>(decoder);
}

void decodeTest(Decoder& decoder) {
    decoder.setOwn(decoder.needOneOf({"finite", "infinite", "number", "notanumber", "normal", "subnormal"}));
    withFloatType(decoder.takeType(), [&]<class T>(T) { lanewise<isOfClass<T>>(decoder); });
}

void decodeCopySign(Decoder& decoder) {
    withFloatType(decoder.takeType(), [&]<class T>(T) { lanewise<withSignOf<T>>(decoder); });
}

}  // namespace

void setHostRounding(Rounding rounding) {
    constexpr std::array modes{FE_TONEAREST, FE_TOWARDZERO, FE_DOWNWARD, FE_UPWARD};
    std::fesetround(modes[static_cast<std::size_t>(rounding)]);
}

void applyRounding(Instruction& instruction) {
    if (instruction.modifiers.rounding != Rounding::Nearest)
        instruction.inner = std::exchange(instruction.execute, underRounding);
}

bool decodeFloat(Decoder& decoder) {
    return (decoder.peekType() == Type::F32 || decoder.peekType() == Type::F64) &&
           decodeOneOf(decoder, {{"add", decodeArithmetic<add<float>, add<double>, 1>},
                                 {"sub", decodeArithmetic<subtract<float>, subtract<double>, 1>},
                                 {"mul", decodeArithmetic<multiply<float>, multiply<double>, 1>},
                                 {"fma", decodeArithmetic<multiplyAdd<float>, multiplyAdd<double>, 2>},
                                 {"mad", decodeArithmetic<multiplyAdd<float>, multiplyAdd<double>, 2>},
                                 {"abs", decodeArithmetic<absolute<float>, absolute<double>>},
                                 {"neg", decodeArithmetic<negate<float>, negate<double>>},
                                 {"div", decodeDivide},
                                 {"rcp", decodeRootOrReciprocal<reciprocal<float>, reciprocal<double>>},
                                 {"sqrt", decodeRootOrReciprocal<squareRoot<float>, squareRoot<double>>},
                                 {"rsqrt", decodeRootOrReciprocal<reciprocalRoot<float>, reciprocalRoot<double>>},
                                 {"sin", decodeApproximate<sine>},
                                 {"cos", decodeApproximate<cosine>},
                                 {"lg2", decodeApproximate<logarithm>},
                                 {"ex2", decodeApproximate<powerOfTwo>},
                                 {"tanh", decodeApproximate<hyperbolicTangent>},
                                 {"min", decodeExtreme<true>},
                                 {"max", decodeExtreme<false>},
                                 {"testp", decodeTest},
                                 {"copysign", decodeCopySign}});
}

}  // namespace ridgepoint::sim
