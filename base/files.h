#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace ridgepoint {

constexpr std::size_t largestTextFile = 1 << 20;

// The bytes of a regular file. A larger one than `limit` is refused unread.
[[nodiscard]] std::string readFile(const std::filesystem::path& file, std::size_t limit = largestTextFile);

// A text file as editors save it (a byte-order mark, UTF-16, Windows-1252, CRLF), as UTF-8 with plain line ends.
[[nodiscard]] std::string readTextFile(const std::filesystem::path& file, std::size_t limit = largestTextFile);

// Creates the folder if need be. After a crash the file holds the old bytes or the new, never a part.
// A link is written through, and a device or a pipe is written to as it is.
void writeFile(const std::filesystem::path& file, std::string_view bytes);

}  // namespace ridgepoint
