#pragma once

#include "base/content_error.h"

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <string_view>
#include <vector>

namespace ridgepoint {

// A table of a TOML content file. A missing key or a wrong type throws a ContentError with its file and line.
class TomlTable {
public:
    [[nodiscard]] static TomlTable read(const std::filesystem::path& file);

    // Refuses any other key, so that a misspelt one is not passed over.
    void allowOnly(std::initializer_list<std::string_view> known) const;

    [[nodiscard]] bool has(std::string_view key) const;
    // In the order in which they were written.
    [[nodiscard]] std::vector<std::string> keys() const;
    // Of the key's value; of the table itself where the key is absent.
    [[nodiscard]] Place place(std::string_view key = {}) const;

    [[nodiscard]] std::string text(std::string_view key) const;
    [[nodiscard]] std::string text(std::string_view key, std::string_view fallback) const;
    // A string, or a number as its digits.
    [[nodiscard]] PlacedText placedText(std::string_view key) const;
    [[nodiscard]] std::int64_t integer(std::string_view key, std::int64_t least, std::int64_t most) const;
    [[nodiscard]] double number(std::string_view key, double least, double most) const;
    [[nodiscard]] bool flag(std::string_view key, bool fallback) const;
    // The index of the value among `choices`.
    [[nodiscard]] std::size_t choice(std::string_view key, const std::vector<std::string_view>& choices) const;
    [[nodiscard]] TomlTable table(std::string_view key) const;

    // An absent key gives an empty list.
    [[nodiscard]] std::vector<std::string> texts(std::string_view key) const;
    [[nodiscard]] std::vector<PlacedText> placedTexts(std::string_view key) const;
    [[nodiscard]] std::vector<TomlTable> tables(std::string_view key) const;

private:
    struct View;  // keeps toml++ out of every file that reads content
    explicit TomlTable(std::shared_ptr<const View> view) : m_view(std::move(view)) {}
    std::shared_ptr<const View> m_view;
};

}  // namespace ridgepoint
