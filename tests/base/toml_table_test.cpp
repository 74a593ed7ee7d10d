#include "base/toml_table.h"

#include "base/text.h"
#include "tests/support/catch.h"
#include "tests/support/files.h"

using namespace ridgepoint;

TEST_CASE("A key of very many parts is read or refused and never overflows the stack") {
    const test::TemporaryFolder folder;
    const auto readKeyOf = [&](std::size_t parts) {
        return TomlTable::read(folder.write("deep.toml", joined(std::vector<std::string>(parts, "a"), ".") + " = 1"));
    };
    CHECK(readKeyOf(10'001).has("a"));
    CHECK_THROWS_WITH(readKeyOf(400'000), test::mentions("deep.toml:1: it holds more than 10,000 dots"));
}
