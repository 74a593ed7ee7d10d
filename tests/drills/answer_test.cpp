#include "drills/answer.h"

#include "drills/language/expression.h"
#include "drills/slip_kinds.h"
#include "tests/support/catch.h"

#include <rapidcheck.h>

#include <cmath>

using namespace ridgepoint;
using test::mentions;

namespace {

AnswerKey keyOf(std::string_view value, const std::string& unit, double tolerance = 0.05) {
    return {evaluate(value, {}), unit, tolerance};
}

}  // namespace

TEST_CASE("An answer is right in any usual spelling") {
    const auto [expected, unit, typed] = GENERATE(table<const char*, const char*, const char*>({
        {"1 GiB", "GiB", "1024 MiB"},
        {"1 GiB", "GiB", "1073741824 B"},
        {"1 GiB", "GiB", "1073741824B"},
        {"1 GiB", "GiB", "1.074 GB"},
        {"1 GiB", "GiB", "1GiB"},
        {"1 GiB", "GiB", "1 gib"},
        {"1 GiB", "GiB", "~1"},
        {"1 GiB", "GiB", "about 1"},
        {"128 KiB", "B", "2*32*8*128*2"},
        {"128 KiB", "B", "2x32x8x128x2B"},
        {"128 KiB", "B", "2 × 32 layers × 8 heads × 128 × 2 bytes"},
        {"128 KiB", "B", "131k"},
        {"128 KiB", "B", "128 KiB/token"},
        {"128 KiB", "B", "131 072"},
        {"128 KiB", "B", "2^17 B"},
        {"128 KiB", "KiB", "131072/1024 KiB"},
        {"140 GB", "GB", "70B params * 2 bytes"},
        {"140 GB", "GB", "70B * 2 bytes"},
        {"50 GB/s", "GB/s", "400 Gb/s"},
        {"50 GB/s", "GB/s", "400 Gbps"},
        {"50 GB/s", "GB/s", "50 gigabytes per second"},
        {"240 us", "ms", "240 \u00B5s"},
        {"240 us", "ms", "240 \u03BCs"},
        {"240 us", "ms", "2.4e-4 s"},
        {"240 us", "ms", "0,24"},
        {"4.78 ms", "ms", "16 GB / 3.35 TB/s"},
        {"295 FLOP/B", "FLOP/B", "989 TFLOPS / 3.35 TB/s"},
        {"295 FLOP/B", "FLOP/B", "989 tflops / 3.35 tb/s"},
        {"295 FLOP/B", "FLOP/B", "989/3.35 FLOPS/byte"},
        {"208 /s", "tokens/s", "1 / 4.8 ms"},
        {"208 /s", "tokens/s", "208 tok/s"},
        {"8e9", "", "8B"},
        {"8e9", "billion", "8000M"},
        {"0.125", "%", "12.5"},
        {"0.125", "%", "12,5 %"},
        {"4", "", "4-way"},
        {"37e9", "billion", "37 B"},
        {"989 TFLOP/s", "TFLOP/s", "989 TF"},
        {"989 TFLOP/s", "TFLOP/s", "1 petaflop"},
        {"64 TFLOP", "GFLOP", "64 TF"},
        {"64 TFLOP", "GFLOP", "64 teraflop"},
        {"80 GB", "GB", "80 gigs"},
        {"80 GB", "GB", "80gb."},
        {"8", "heads", "8 KV heads"},
        {"640 MB", "MB", "20M*32B"},
        {"128 KiB", "KiB", "2*32*8*128*2B"},
        {"8.33 USD", "USD", "$8.33 per million tokens"},
        {"8.33 USD", "USD", "$8.33/1M output tokens"},
        {"8.33 USD", "USD", "8,33 $/Mtok"},
        {"8.33 USD", "USD", "8.33 dollars a million"},
        {"8.33e-6 USD", "USD per million tokens", "$8.33 per million tokens"},
        {"140 GFLOP", "FLOP", "2*70B"},
        {"140 GFLOP", "GFLOP", "2*70B FLOPs"},
        {"1.5e9", "", "1.5×10^9"},
        {"1.5e9", "", "1,5E+9"},
        {"1.5e9", "", "1,500M"},
        {"1.5e9", "", "1.5 billion"},
        {"1200 /s", "tokens/s", "1.2k tok/s"},
        {"3.35 TB/s", "GB/s", "3.35TBps"},
        {"3.35 TB/s", "GB/s", "≈ 3.35 TB/sec"},
        {"128 KiB", "KiB", "2 × 32 × 8 × 128 × 2 = 128 KiB"},
        {"128 KiB", "B", "2*32*8*128*2 ="},
        {"2.1", "", "2.1×"},
        {"32", "", "32 regs/thread"},
        {"2.5", "", "2.5 chips"},
        {"73 days", "days", "10.5 weeks"},
        {"73 days", "days", "0.2 years"},
        {"29 GFLOP", "GFLOP", "29 GF"},
        {"5 ms", "ms", "5 ms/token"},
        {"5 ms", "ms", "5 milliseconds per token"},
    }));
    CAPTURE(expected, unit, typed);
    CHECK(judge(typed, keyOf(expected, unit)).verdict == Verdict::Right);
}

TEST_CASE("Digits are read as people type them") {
    const auto [typed, value] = GENERATE(table<const char*, double>({{"1,5", 1.5},
                                                                     {"131,072", 131072},
                                                                     {"1,024", 1024},
                                                                     {"0,125", 0.125},
                                                                     {"1.024", 1.024},
                                                                     {"1.048.576", 1048576},
                                                                     {"1.234,5", 1234.5},
                                                                     {"1,234.5", 1234.5},
                                                                     {"1'024", 1024},
                                                                     {".5", 0.5},
                                                                     {"１２８", 128},
                                                                     {"\u00A0128\u200B", 128},
                                                                     {"\u22123", -3},
                                                                     {"10³", 1000},
                                                                     {"10⁻²", 0.01},
                                                                     {"min(1,5)", 1}}));
    CAPTURE(typed);
    CHECK(readAnswer(typed, keyOf("1", "")).value.value().value == Approx(value));
}

TEST_CASE("What cannot be read is neither right nor wrong and says why") {
    const auto [typed, cause] = GENERATE(table<std::string, const char*>({{"", "empty"},
                                                                          {"nan", "not a number"},
                                                                          {"inf", "not a number"},
                                                                          {"1e999", "out of range"},
                                                                          {"9^9^9", "finite"},
                                                                          {"12abc", "not a unit"},
                                                                          {"1/0", "divides by zero"},
                                                                          {"1,2,3", "not a number"},
                                                                          {"GB", "not a number"},
                                                                          {"(1+2", "missing"},
                                                                          {"1 GB + 2 s", "unit mismatch"},
                                                                          {"70B*2", "billion or bytes"},
                                                                          {"16G", "needs its unit"},
                                                                          {"h100_sxm.memory", "known name"},
                                                                          {std::string(60, '(') + "1", "nests"},
                                                                          {std::string(1001, '1'), "longer"}}));
    const Judgement judgement = judge(typed, keyOf("140 GB", "GB"));
    CAPTURE(typed);
    CHECK(judgement.verdict == Verdict::Unreadable);
    CHECK_THAT(judgement.mistake, mentions(cause));
}

TEST_CASE("A general slip is named") {
    const auto [expected, unit, typed, slip] = GENERATE(table<const char*, const char*, const char*, const char*>({
        {"1 GiB", "GiB", "1 GB", "GB is 10^9 B and GiB is 2^30 B"},
        {"50 GB/s", "GB/s", "50 Gb/s", "bits for bytes"},
        {"50 GB/s", "GB/s", "50 GB", "this is a size, and the answer is a bandwidth"},
        {"96 KiB", "B", "96", "the number of KiB"},
        {"240 us", "us", "240 ms", "1,000 times too high"},
    }));
    const Judgement judgement = judge(typed, keyOf(expected, unit));
    CHECK(judgement.verdict == Verdict::Wrong);
    CHECK_THAT(judgement.mistake, mentions(slip));
    CHECK_FALSE(generalSlipKind(judgement.mistake).empty());
}

TEST_CASE("The gap between decimal and binary prefixes is reported") {
    CHECK(judge("1 GB", keyOf("1 GiB", "GiB")).note == "6.9% low.");
    const Judgement close = judge("128 kB", keyOf("128 KiB", "B"));
    CHECK(close.verdict == Verdict::Right);
    CHECK_THAT(close.note, mentions("2.3% low. kB is 1,000 B and KiB is 1,024 B"));
}

TEST_CASE("A bare number takes the unit beside the box even where another would be right") {
    CHECK(judge("128", keyOf("128 KiB", "B")).verdict == Verdict::Wrong);
    CHECK(readAnswer("131,072", keyOf("1 B", "B")).text == "131,072 B = 128 KiB");
    CHECK(readAnswer("1", keyOf("1 B", "GiB")).text == "1 GiB");
    CHECK(readAnswer("1 MB", keyOf("1 B", "B")).text == "1,000,000 B = 1 MB");
}

TEST_CASE("A bare sum in base units is asked for its unit and not judged") {
    const Judgement judgement = judge("16e9/3.35e12", keyOf("4.78 ms", "ms"));
    CHECK(judgement.verdict == Verdict::Unreadable);
    CHECK_THAT(judgement.mistake, mentions("A bare number is read in ms"));
    CHECK(judge("16e9/3.35e12 s", keyOf("4.78 ms", "ms")).verdict == Verdict::Right);
    CHECK(judge("32e9/3.35e12", keyOf("4.78 ms", "ms")).verdict == Verdict::Wrong);
}

TEST_CASE("A fraction or a plain count is told how to scale it") {
    CHECK_THAT(judge("1/4", keyOf("0.25", "%")).mistake, mentions("Multiply a fraction by 100."));
    CHECK_THAT(judge("24e9", keyOf("24e9", "billion")).mistake, mentions("Divide a plain count by 1,000,000,000."));
}

TEST_CASE("The result after an equals sign is judged and not the sum before it") {
    CHECK(judge("2*64 = 100", keyOf("128", "")).verdict == Verdict::Wrong);
}

TEST_CASE("Billions with no unit are asked for one and not called the wrong kind") {
    CHECK_THAT(judge("2*70B*2k", keyOf("280 TFLOP", "TFLOP")).mistake, mentions("needs its unit"));
}

TEST_CASE("A count is exact") {
    CHECK(judge("6.0", keyOf("6", "blocks", 0)).verdict == Verdict::Right);
    CHECK(judge("6.2", keyOf("6", "blocks", 0)).verdict == Verdict::Wrong);
    CHECK(judge("0", keyOf("0", "", 0)).verdict == Verdict::Right);
    CHECK(judge("1", keyOf("0", "", 0)).verdict == Verdict::Wrong);
}

TEST_CASE("A drill's own slip is named before a general one") {
    AnswerKey key = keyOf("320 KiB", "B");
    key.slips.push_back({inBytes(8 * 327680), "This counts query heads."});
    CHECK(judge("2.5 MiB", key).mistake == "This counts query heads.");
}

TEST_CASE("The expected text is itself right for any value") {
    CHECK(rc::check([] {
        const auto unit = *rc::gen::element<std::string>("", "B", "GiB", "ms", "%", "tokens/s", "FLOP/B", "billion");
        const double number = *rc::gen::inRange(1, 10'000'000) * std::pow(10.0, *rc::gen::inRange(-12, 12)) / 7;
        const AnswerKey key{Quantity{number} * unitSize(unit), unit, *rc::gen::element(0.0, 0.002, 0.01, 0.05)};
        RC_ASSERT(judge(expectedText(key), key).verdict == Verdict::Right);
    }));
}

TEST_CASE("Any text gets a verdict") {
    const std::vector<std::string> pieces{"1", "0", ",", ".",   "e",    "9e9", "B", " ",    "(",   ")", "^", "-", "/",
                                          "x", "%", "$", "if(", "gcd(", "s",   "²", "\xEF", "per", "k", "*", "<"};
    CHECK(rc::check([&] {
        std::string typed;
        for (const auto& piece : *rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(pieces))) {
            typed += piece;
            RC_ASSERT(!judge(typed, keyOf("1 GB", "GB")).expected.empty());
        }
    }));
}
