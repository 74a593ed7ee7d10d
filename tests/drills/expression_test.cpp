#include "drills/language/expression.h"

#include "drills/language/quantity_text.h"
#include "drills/language/template_text.h"
#include "tests/support/catch.h"
#include "tests/support/shipped_facts.h"

using namespace ridgepoint;
using test::mentions;

namespace {

std::string shown(const std::string& text) { return filled({text, {"lesson.md", 10}}, {&test::shippedFacts()}); }

}  // namespace

TEST_CASE("Operators bind as in arithmetic") {
    const auto [expression, value] = GENERATE(table<const char*, double>({{"2 + 3 * 4", 14},
                                                                          {"8 / 4 / 2", 1},
                                                                          {"8 - 4 - 2", 2},
                                                                          {"-2^2", -4},
                                                                          {"2^3^2", 512},
                                                                          {"2**-1", 0.5},
                                                                          {"$3 per million tokens * 2M tokens / $1", 6},
                                                                          {"ceil(0.1 * 30)", 3},
                                                                          {"gcd(32, 12) + mod(33, 32)", 5},
                                                                          {"max(1, 7, 3)", 7},
                                                                          {"if(1 > 2, 1 / 0, min(5, 6))", 5},
                                                                          {"1 KiB > 1 kB and 2 != 3", 1},
                                                                          {"1 B == 0 or 0.1 * 3 < 0.3", 0},
                                                                          {"$3 / h * 2 h / $1", 6}}));
    CAPTURE(expression);
    CHECK(evaluate(expression, {}).value == Approx(value));
}

TEST_CASE("A time may be written in falling units and nothing else may") {
    CHECK(evaluate("8 min 56 s", {}).value == Approx(536));
    CHECK(evaluate("2 * 1 h 30 min 5 s", {}).value == Approx(10'810));
    CHECK(evaluate("-1 min 30 s", {}).value == Approx(-90));
    for (const char* text : {"56 s 8 min", "8 min 56", "8 min 90 s", "1 GB 500 MB", "3 GB/s 2 ms"})
        CHECK_THROWS_WITH(evaluate(text, {}), mentions("an operator is missing"));
}

TEST_CASE("A unit cannot be multiplied up to any power") {
    CHECK(evaluate("(1 B)^63 * 1 B", {}).dimension.bytes == 64);
    CHECK_THROWS_WITH(evaluate("(1 B)^64 * 1 B", {}), mentions("past the power 64"));
}

TEST_CASE("An undefined name is never taken for a counting word") {
    CHECK_THROWS_WITH(evaluate("8 B / layers", {}), mentions("\"layers\" is not a number or a known name"));
    CHECK(evaluate("8 B / token", {.values = {{"token", {4}}}}).value == 2);
}

TEST_CASE("The shipped facts give published results") {
    // How to Scale Your Model (rooflines), DeepSeek-V3's hardware paper (table 1), and NVIDIA's inference blog.
    CHECK(shown("{{ tpu_v5e.bf16 / tpu_v5e.bandwidth }}") == "240 FLOP/B");
    CHECK(shown("{{ h100_sxm.bf16 / h100_sxm.bandwidth }}") == "295 FLOP/B");
    CHECK(shown("{{ deepseek_v3.layers * deepseek_v3.kv_values * 2 B | B }}") == "70,272 B");
    CHECK(shown("{{ llama_2_7b }}: {{ llama_2_7b.layers * llama_2_7b.kv_values * 2 B * 4096 }}") ==
          "Llama 2 7B: 2 GiB");
}

TEST_CASE("A quantity is shown in a unit that suits it") {
    const auto [expression, text] = GENERATE(table<const char*, const char*>({{"131072 B", "128 KiB"},
                                                                              {"16060522496 B", "16.1 GB"},
                                                                              {"80 GB", "80 GB"},
                                                                              {"4224 B", "4.125 KiB"},
                                                                              {"1000 B", "1,000 B"},
                                                                              {"3350 GB/s", "3.35 TB/s"},
                                                                              {"494.5 TFLOP/s", "494.5 TFLOP/s"},
                                                                              {"805306368 B / 3.35 TB/s", "240 µs"},
                                                                              {"4096 / 3", "1,365"},
                                                                              {"-1 / 3", "-0.333"},
                                                                              {"6.3e24", "6.3e24"}}));
    CHECK(quantityText(evaluate(expression, {})) == text);
}

TEST_CASE("A bad figure in a text is reported on its own line") {
    CHECK_THROWS_WITH(shown("one\ntwo {{ 1 GB | ms }}"), mentions("lesson.md:11: in \"1 GB | ms\": unit mismatch"));
    CHECK_THROWS_WITH(shown("{{ t4.bf16 }}"), mentions("T4 has no figure \"bf16\""));
    CHECK_THROWS_WITH(shown("{{ 1"), mentions("never closed"));
}
