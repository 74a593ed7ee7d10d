#pragma once

#include "tests/app/cli/terminal.h"

namespace ridgepoint::test {

// A user with something to lose. Their store is looked into with SQLite itself, not through Ridgepoint.
struct Keeper : Terminal {
    TemporaryFolder elsewhere;

    [[nodiscard]] std::filesystem::path store() const { return setup().storeFile(); }
    // Each as an action of its own, with no backup made.
    void review(int count) const;
    // Makes the store what schema 1 would have held.
    void goBackOneVersion() const;
};

void execute(const std::filesystem::path& database, const std::string& sql);
[[nodiscard]] std::string firstValue(const std::filesystem::path& database, const std::string& sql);
[[nodiscard]] int reviewsIn(const std::filesystem::path& database);
// Keeps the file's first page, so that it still says whose it is.
void damage(const std::filesystem::path& database);

}  // namespace ridgepoint::test
