#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace ridgepoint::cli {

// Wrapped for a terminal, with each picture as its description and the path of its file in `folder`.
[[nodiscard]] std::string illustratedText(std::string_view markdown, const std::filesystem::path& folder);

}  // namespace ridgepoint::cli
