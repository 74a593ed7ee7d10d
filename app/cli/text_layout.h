#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

// Text set for a terminal. Each result ends with a line break.
namespace ridgepoint::cli {

using Row = std::vector<std::string>;

// Lines of columns that line up. `alignment` has 'r' for each column set to the right; colours take no width.
[[nodiscard]] std::string table(const std::vector<Row>& rows, std::string_view alignment = "");
// Breaks long lines between words, except in code blocks and tables.
[[nodiscard]] std::string wrapped(std::string_view text, std::size_t indent = 0);
// Markdown set for a terminal: paragraphs wrapped, tables lined up, code indented.
[[nodiscard]] std::string wrappedMarkdown(std::string_view markdown, std::size_t indent = 0);
// The same as one item of a list.
[[nodiscard]] std::string bulleted(std::string_view markdown);
// The same with each picture as its description and the path of its file in `folder`.
[[nodiscard]] std::string illustratedText(std::string_view markdown, const std::filesystem::path& folder);
// With its own lines and spaces.
[[nodiscard]] std::string indented(std::string_view lines, std::size_t indent);

}  // namespace ridgepoint::cli
