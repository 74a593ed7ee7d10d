#include "base/files.h"

#include "base/not_saved.h"
#include "tests/support/catch.h"
#include "tests/support/failing_disk.h"
#include "tests/support/files.h"

using namespace ridgepoint;
using namespace std::string_literals;
using test::mentions;

TEST_CASE("A text file reads the same however an editor saved it") {
    const std::string saved = GENERATE("a\xC2\xB5\nb"s,
                                       "\xEF\xBB\xBF"
                                       "a\xC2\xB5\r\nb"s,
                                       "a\xB5\rb"s, "\xFF\xFE\x61\0\xB5\0\r\0\n\0\x62\0"s);
    const test::TemporaryFolder folder;
    CHECK(readTextFile(folder.write("note.txt", saved)) == "aµ\nb");
}

TEST_CASE("A file that cannot be read as text is refused with the cause") {
    const test::TemporaryFolder folder;
    CHECK_THROWS_WITH(readTextFile(folder.path() / "absent"), mentions("No such file"));
    CHECK_THROWS_WITH(readTextFile(folder.path()), mentions("not a regular file"));
    CHECK_THROWS_WITH(readTextFile(folder.write("binary", "a\0b"s)), mentions("not a text file"));
    CHECK_THROWS_WITH(readTextFile(folder.write("long", "12345"), 4), mentions("the limit is 4"));
}

TEST_CASE("A file that cannot be written says that it was not saved") {
    const test::TemporaryFolder folder;
    CHECK_THROWS_WITH(writeFile(folder.write("plain", "") / "below", "text"), mentions("Not saved"));
}

TEST_CASE("A file keeps its old bytes on a full disk and when it is read-only") {
    const test::TemporaryFolder folder;
    const auto file = folder.write("lab.cu", "old");
    {
        const test::FullDisk full(4);
        CHECK_THROWS_AS(writeFile(file, "a longer text"), NotSaved);
    }
    {
        const test::ReadOnlyFolder readOnly(folder.path());
        permissions(folder.path(), std::filesystem::perms::owner_all);
        CHECK_THROWS_AS(writeFile(file, "new"), NotSaved);
    }
    CHECK(readFile(file) == "old");
    CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 1);
}

TEST_CASE("Saving keeps a link a link and a private file private") {
    constexpr auto ownerOnly = std::filesystem::perms::owner_read | std::filesystem::perms::owner_write;
    const test::TemporaryFolder folder;
    const auto real = folder.write("repo/lab.cu", "old");
    permissions(real, ownerOnly);
    create_symlink(real, folder.path() / "lab.cu");
    writeFile(folder.path() / "lab.cu", "new");
    CHECK(readFile(real) == "new");
    CHECK(status(real).permissions() == ownerOnly);
}
