#include "app/study/labs/profile_figures.h"

#include "tests/support/catch.h"

using namespace ridgepoint;

TEST_CASE("A share that is nearly all or nearly nothing is not shown as all or nothing") {
    CHECK(shareText(0.996) == "99%");
    CHECK(shareText(1) == "100%");
    CHECK(shareText(0.007) == "<1%");
    CHECK(shareText(0) == "0%");
}

TEST_CASE("A shape leaves out only its last dimensions of one") {
    CHECK(shapeText({4096, 1, 1}) == "4,096");
    CHECK(shapeText({32, 8, 1}) == "32 × 8");
    CHECK(shapeText({32, 1, 2}) == "32 × 1 × 2");
}
