#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ridgepoint {

[[nodiscard]] std::string_view trimmed(std::string_view text);
[[nodiscard]] std::string lowercase(std::string_view text);
[[nodiscard]] std::vector<std::string> split(std::string_view text, char separator);
// As split, at any of the separators, and with no empty parts.
[[nodiscard]] std::vector<std::string> wordsOf(std::string_view text, std::string_view separators = " \t\n");
// The last that holds anything: where a failing program usually names the cause.
[[nodiscard]] std::string_view lastLine(std::string_view text);
[[nodiscard]] std::string joined(const std::vector<std::string>& parts, std::string_view separator);
[[nodiscard]] std::string replaced(std::string text, std::string_view from, std::string_view to);

// 1234567 as "1,234,567", in any locale.
[[nodiscard]] std::string withThousands(std::int64_t number);
// "1 sector", "32 sectors".
[[nodiscard]] std::string counted(std::int64_t count, std::string_view noun);

// The whole of `text` as a number, in any locale.
template <class Number>
[[nodiscard]] std::optional<Number> parseNumber(std::string_view text) {
    Number number{};
    const char* end = text.data() + text.size();
    const auto result = std::from_chars(text.data(), end, number);
    if (result.ec != std::errc{} || result.ptr != end) return std::nullopt;
    return number;
}

}  // namespace ridgepoint
