#pragma once

#include "base/toml_table.h"
#include "drills/language/expression.h"

#include <optional>

namespace ridgepoint {

// What a question shows: a report, a listing, a program or a picture.
struct Exhibit {
    std::filesystem::path file;
    std::string caption;  // Markdown
    std::string text;  // empty for a picture
    std::optional<std::string> output;  // what a C++ program prints

    [[nodiscard]] bool isPicture() const { return file.extension() == ".svg"; }
};

[[nodiscard]] Exhibit readExhibit(const TomlTable& table, const std::filesystem::path& folder, const Scope& scope);

}  // namespace ridgepoint
