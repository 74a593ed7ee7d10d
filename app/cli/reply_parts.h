#pragma once

#include "app/cli/command.h"

// What the replies of several groups of commands hold.
namespace ridgepoint::cli {

[[nodiscard]] std::vector<std::string> textsOf(const std::vector<PlacedText>& placed);
// Null for an empty one.
[[nodiscard]] Json pathJson(const std::filesystem::path& path);
[[nodiscard]] Json resourceJson(const Resource& resource);

// For the items that an action ticked: their ids, and a line for each.
[[nodiscard]] Json tickedJson(const std::vector<Item>& items);
[[nodiscard]] std::string tickedText(const std::vector<Item>& items, const Console& console);

}  // namespace ridgepoint::cli
