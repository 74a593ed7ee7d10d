#include "base/content_files.h"

#include "tests/support/catch.h"
#include "tests/support/files.h"

using namespace ridgepoint;
using test::mentions;

TEST_CASE("An id can be neither a path nor an option") {
    CHECK(checkedId("llama-3.1", {}) == "llama-3.1");
    for (const char* id : {"", "..", "../up", "a/b", "/a", "-o", ".hidden", "a b", "a;b", "A", "a\n"})
        CHECK_THROWS_WITH(checkedId(id, {"own.toml", 3}), mentions("own.toml:3") && mentions("cannot be an id"));
}

TEST_CASE("A file that content names is read from its own folder alone") {
    const test::TemporaryFolder folder;
    const auto outside = folder.write("outside.txt", "private");
    const auto own = folder.write("own/inside.txt", "text").parent_path();
    CHECK(readFileOf(own, {"inside.txt"}) == "text");
    CHECK_THROWS_WITH(readFileOf(own, {"../outside.txt"}), mentions("not a path"));
    CHECK_THROWS_WITH(readFileOf(own, {outside}), mentions("not a path"));
    CHECK_THROWS_WITH(readFileOf(own, {".."}), mentions("not a regular file"));
    CHECK_THROWS_WITH(readFileOf(own, {"absent.txt", {"own.toml", 3}}), mentions("own.toml:3: Cannot read"));
}
