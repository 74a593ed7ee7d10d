#pragma once

#include "curriculum/curriculum.h"
#include "drills/language/facts.h"

#include <filesystem>
#include <memory>
#include <vector>

namespace ridgepoint {

namespace labs {
struct Lab;
}

struct Term;

struct Content {
    Facts facts;
    Curriculum curriculum;
    std::shared_ptr<const std::vector<labs::Lab>> labs;  // by pointer, so that few files depend on the grader
    std::vector<ContentError> problems;  // files that could not be read, and are left out
    std::vector<Company> filedCompanies;  // before the user's edits
    std::shared_ptr<const std::vector<Term>> glossary;
};

// Later folders are laid over earlier ones, id by id.
[[nodiscard]] Content loadContent(const std::vector<std::filesystem::path>& folders);

// What to check for a folder that the user names: it alone if it is a whole content tree, else it over `shipped`.
[[nodiscard]] std::vector<std::filesystem::path> foldersToCheck(const std::filesystem::path& named,
                                                                const std::filesystem::path& shipped);

// All that is wrong with the content: what loadContent met, broken links, cycles, and drills that cannot be drawn.
[[nodiscard]] std::vector<ContentError> checkContent(const Content& content);

}  // namespace ridgepoint
