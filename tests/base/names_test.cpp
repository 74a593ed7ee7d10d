#include "base/names.h"

#include "tests/support/catch.h"

using namespace ridgepoint;
using test::mentions;

TEST_CASE("Names match loosely and a miss gets suggestions") {
    const std::vector<Names> companies{{"nvidia"}, {"jane-street", "JS"}, {"groq"}};
    CHECK(matchName("company", "Jane Street", companies) == 1);
    CHECK(matchName("company", "js", companies) == 1);
    CHECK_THROWS_WITH(matchName("company", "nvida", companies), "Unknown company \"nvida\". Did you mean nvidia?");
    CHECK_THROWS_WITH(matchName("company", "acme", companies), mentions("Choose from: nvidia, jane-street, groq."));
    CHECK_THROWS_WITH(matchName("company", "", companies), mentions("Unknown company"));
}

TEST_CASE("A miss among too many names to list gets the nearest") {
    std::vector<Names> labs{{"scan"}, {"scale"}, {"stencil"}};
    for (int number = 0; number < 30; ++number) labs.push_back({"slow-kernel-" + std::to_string(number)});
    CHECK_THROWS_WITH(matchName("lab", "sum", labs), "Unknown lab \"sum\". The nearest are: scan, scale, stencil.");
}
