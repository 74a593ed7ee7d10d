#include "base/draft_file.h"

#include "tests/support/catch.h"
#include "tests/support/files.h"

using namespace ridgepoint;

TEST_CASE("An abandoned draft is removed and a file of the user's that ends in draft stays") {
    const test::TemporaryFolder folder;
    const DraftFile abandoned(folder.path() / "store.db");
    const auto journal = folder.write(abandoned.path().filename().string() + "-journal", "");
    const auto notes = folder.write("notes.draft", "Mine.");
    for (const auto& file : {abandoned.path(), journal, notes})
        last_write_time(file, last_write_time(file) - std::chrono::days(2));

    removeAbandonedDrafts(folder.path());
    CHECK_FALSE(exists(abandoned.path()));
    CHECK_FALSE(exists(journal));
    CHECK(exists(notes));
}
