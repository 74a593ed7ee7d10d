#include "drills/occupancy.h"

#include "base/files.h"
#include "base/names.h"
#include "base/text.h"
#include "tests/support/catch.h"
#include "tests/support/files.h"
#include "tests/support/shipped_facts.h"

using namespace ridgepoint;

namespace {

const FactSheet& gpuNamed(std::string_view name) { return findNamed("GPU", name, test::shippedFacts().gpus); }

}  // namespace

TEST_CASE("Occupancy equals what cuda_occupancy.h gave") {
    const auto rows = split(trimmed(readFile(test::sourcePath("tests/drills/occupancy.tsv"))), '\n');
    REQUIRE(rows.size() > 70);
    for (std::size_t row = 1; row < rows.size(); ++row) {
        const auto cells = split(rows[row], '\t');
        const auto cell = [&](std::size_t column) { return parseNumber<std::int64_t>(cells.at(column)).value(); };
        const Occupancy result = occupancy(gpuNamed(cells[0]), {cell(1), cell(2), cell(3)});
        CAPTURE(rows[row]);
        CHECK(result.blocksPerSm == cell(4));
        CHECK(result.warpsPerSm == cell(5));
    }
}

TEST_CASE("Occupancy names its limiter") {
    using Limits = std::vector<std::string>;
    CHECK(occupancy(gpuNamed("H100"), {256, 33, 0}).limitedBy == Limits{"registers"});
    CHECK(occupancy(gpuNamed("H100"), {128, 32, 32768}).limitedBy == Limits{"shared"});
    CHECK(occupancy(gpuNamed("H100"), {128, 32, 32768}).fraction == 0.375);
    CHECK(occupancy(gpuNamed("H100"), {32, 16, 0}).limitedBy == Limits{"blocks"});
    CHECK_THROWS_WITH(occupancy(gpuNamed("mi300x"), {64, 16, 0}), test::mentions("NVIDIA GPUs only"));
}

TEST_CASE("Occupancy names a figure of an own GPU that no GPU could have") {
    FactSheet own = gpuNamed("H100");
    own.figures.at("max_warps_per_sm").value = GENERATE(0.0, -64.0, 1e30);
    CHECK_THROWS_WITH(occupancy(own, {64, 16, 0}), test::mentions("cannot have max_warps_per_sm"));
}
