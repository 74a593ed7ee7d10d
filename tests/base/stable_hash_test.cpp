#include "base/stable_hash.h"

#include "tests/support/catch.h"

using namespace ridgepoint;

TEST_CASE("The stored hashes are FNV-1a as published") {
    // The test vectors of the IETF's draft-eastlake-fnv.
    CHECK(stableHash("a") == 0xAF63DC4C8601EC8C);
    CHECK(stableHash("foobar") == 0x85944171F73967E8);
    CHECK(shortStableHash("a") == 0xE40C292C);
    CHECK(shortStableHash("foobar") == 0xBF9CF968);
}
